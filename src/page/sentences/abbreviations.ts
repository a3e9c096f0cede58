// All in lower case and without the final full stop, so that text in capitals is treated like any other.
import { SHORT_MONTHS, SHORT_WEEKDAYS } from '../../calendar/names.ts';
import { wordSet } from '../words.ts';

/** Short months and weekdays that are everyday words too. */
const ALSO_WORDS = ['mar', 'sat', 'sun', 'wed'];

/** Something always follows these. */
export const LEADING = wordSet(`
  mr mrs ms mx messrs mme mlle dr drs prof profs rev revd fr msgr hon rt pres gov govs sen sens reps atty supt
  insp det lt lieut col maj capt cpt cmdr cdr adm brig sgt cpl pvt pfc spc mt ste smt shri sh vs v e.g i.e eg ie cf viz
  a.k.a aka approx incl excl esp asst assoc amb`);

/** Titles that are also ordinary words when they have no capital. */
export const TITLES = wordSet('rep gen ft ald');

/** Abbreviations only when a number follows. */
export const BEFORE_NUMBER = wordSet(`
  no nos nr fig figs vol vols p pp para ch chap sec sect art eq op ref ext tel est c ca b d r fl pop max min avg ver rs
  prop pt ep ${ALSO_WORDS.join(' ')}`);

/** These may end a sentence or stand inside one. */
export const AMBIGUOUS = wordSet(`
  inc corp bancorp co cos ltd bros plc pty jr sr esq st ave blvd rd hwy dept univ govt assn etc al ed eds ph.d
  ${[...SHORT_MONTHS, ...SHORT_WEEKDAYS].filter((name) => !ALSO_WORDS.includes(name)).join(' ')}
  ala ariz calif colo conn fla ga kan ky md mich minn mo mont neb nev okla pa tenn va vt wis wyo w.va ont`);

/** States whose short names are also ordinary words when they have no capital. */
export const STATES = wordSet('ark del ill ind la mass miss ore wash');

/** Words that, with a capital, nearly always open a sentence. */
export const OPENERS = wordSet(`
  the a an this that these those there here it its he his she her they their we our i my you your but and or so yet
  however meanwhile also still then now today yesterday instead although though while when where what why how who which
  if as after before since because despite during according in on at for from with by to of some many most more all both
  each other others such no not one do does did is are was were can please thanks last under among about even once`);
