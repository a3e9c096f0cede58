import type { Page, PageSentence } from './types.ts';
import { wordSet } from './words.ts';

// Words that English shares with its neighbours ("in", "is", "was") and parts of names ("de", "van") are in neither list.
const ENGLISH = wordSet(`
  the and of that with this from have has been were would which they their there you your it its not but what when will
  can are be by or his she about more said than into who how our after`);
const FOREIGN = wordSet(`
  und das ist nicht ein eine einen mit sich auf für über dem des im auch wird sind sie ich wir wurde bei nach um die
  les et est une dans pour pas qui sur au aux avec ce sont il elle nous vous été à être
  que los las por una para con se es en un su más como pero fue está sus
  não uma com os em ao são foi é mais che non sono gli è nel alla della sulla di anche questo più
  het een niet zijn voor op dat ook naar wordt omdat tot och att är för på som inte og ikke til det av af
  się nie jest że na w z je jsou ja ei että oli ve bir bu için ile yang dan untuk dengan ini tidak dari
  și în este cu pe az és hogy egy của và là có không ang ng mga`);

const SAMPLE_SENTENCES = 200;
const SAMPLE_LENGTH = 1000;

/** Sentences from all through the text, for judgements that need only some of it. */
export function sampleText(sentences: readonly { text: string }[]): string {
  const step = Math.ceil(sentences.length / SAMPLE_SENTENCES);
  return sentences
    .filter((_, index) => index % step === 0)
    .map(({ text }) => text.slice(0, SAMPLE_LENGTH))
    .join('\n');
}

/** The status of a page with these sentences, and those of them that can be checked. */
export function withStatus(sentences: PageSentence[]): Pick<Page, 'status' | 'sentences'> {
  if (sentences.length === 0) return { status: 'no-text', sentences };
  return isEnglish(sampleText(sentences))
    ? { status: 'ok', sentences }
    : { status: 'unsupported-language', sentences: [] };
}

interface Counts {
  english: number;
  foreign: number;
  /** Different words: foreign ones, and those in lower case, which are no names. */
  foreignKinds: number;
  ordinaryKinds: number;
  /** Letters of the Latin script, and of all others. */
  latin: number;
  otherScripts: number;
  capitalsOnly: boolean;
}

/** Rougher than Unicode's classes, but enough to settle most pages, and much quicker to compile. */
const BETWEEN_WORDS = /[^a-z\u00c0-\u1fff\u3040-\ud7ff]+/;
/** Ordinary English is about a fifth made of the listed words. */
const SURELY_ENGLISH = { share: 0.15, words: 20 };
/** Evidence against English has to be this many times that for it. */
const CLEAR_LEAD = 1.5;
/** Fewer letters of another script are a name or a symbol. */
const FEWEST_LETTERS = 5;
/** Latin names and code can outweigh another script, so a passage of it is also set against the English words. */
const PASSAGE = { letters: 100, perEnglishWord: 20 };
/** Different foreign words that make a language. In capitals, the LOS, LAS and EL of place names look like some. */
const FEWEST_FOREIGN = { usually: 3, inCapitals: 4, withNoEnglish: 2 };
/** Different ordinary words. */
const A_SENTENCE = 8;
const A_PARAGRAPH = 40;
const HARDLY_ANY = 0.02;

/** Text is English until there is evidence against it. */
function isEnglish(sample: string): boolean {
  const tokens = sample.toLowerCase().split(BETWEEN_WORDS);
  const listed = tokens.filter((token) => ENGLISH.has(token)).length;
  if (listed > SURELY_ENGLISH.share * tokens.length && listed > SURELY_ENGLISH.words) return true;

  // Addresses, paths and identifiers are in no language.
  const text = sample.replace(/[!-~]+/g, (token) => (/[/@_=]/.test(token) ? '' : token));
  const capitalsOnly = !/\p{Ll}/u.test(text);
  const words = (capitalsOnly ? text.toLowerCase() : text).match(/[\p{L}\p{M}]+/gu) ?? [];
  const english = words.filter((word) => ENGLISH.has(word.toLowerCase())).length;
  const foreign = words.filter((word) => FOREIGN.has(word));
  const counts: Counts = {
    english,
    foreign: foreign.length,
    foreignKinds: new Set(foreign).size,
    ordinaryKinds: new Set(words.filter((word) => /^\p{Ll}{2}/u.test(word))).size,
    latin: text.replace(/\P{Script=Latin}+/gu, '').length,
    otherScripts: text.replace(/[\P{L}\p{Script=Latin}]+/gu, '').length,
    capitalsOnly,
  };
  return !isInOtherScript(counts) && !isListedLanguage(counts) && !isUnlistedLanguage(counts);
}

/** "Паром закрыт", but not "The ferry is called Заря". */
function isInOtherScript({ otherScripts, latin, english }: Counts): boolean {
  if (otherScripts >= FEWEST_LETTERS && otherScripts > CLEAR_LEAD * latin) return true;
  return otherScripts > PASSAGE.letters && otherScripts > PASSAGE.perEnglishWord * english;
}

/** "Die Fähre ist nicht mit dem Bus verbunden", but not "They sang La Vie en Rose". */
function isListedLanguage({ foreign, foreignKinds, ordinaryKinds, english, capitalsOnly }: Counts): boolean {
  const fewest = capitalsOnly ? FEWEST_FOREIGN.inCapitals : FEWEST_FOREIGN.usually;
  if (foreignKinds >= fewest && foreign > CLEAR_LEAD * english + 1) return true;
  return !capitalsOnly && english === 0 && ordinaryKinds >= A_SENTENCE && foreignKinds >= FEWEST_FOREIGN.withNoEnglish;
}

/** Welsh, say: plenty of ordinary words, and hardly any of them English. */
function isUnlistedLanguage({ ordinaryKinds, english }: Counts): boolean {
  return ordinaryKinds >= A_PARAGRAPH && english <= HARDLY_ANY * ordinaryKinds;
}
