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

/** Text is English until there is evidence against it. */
function isEnglish(sample: string): boolean {
  // Addresses, paths and identifiers are in no language.
  const text = sample.replace(/[!-~]+/g, (token) => (/[/@_=]/.test(token) ? '' : token));
  const capitalsOnly = !/\p{Ll}/u.test(text);
  const words = (capitalsOnly ? text.toLowerCase() : text).match(/[\p{L}\p{M}]+/gu) ?? [];
  const english = words.filter((word) => ENGLISH.has(word.toLowerCase())).length;
  if (english > 0.15 * words.length && english > 20) return true;

  const latin = text.replace(/\P{Script=Latin}+/gu, '').length;
  const otherScripts = text.replace(/[\P{L}\p{Script=Latin}]+/gu, '').length;
  if (otherScripts > 4 && otherScripts > 1.5 * latin) return false;
  if (otherScripts > 100 && otherScripts > 20 * english) return false;

  const foreign = words.filter((word) => FOREIGN.has(word));
  // In capitals, the LOS, LAS and EL of place names look like ordinary words.
  if (new Set(foreign).size >= (capitalsOnly ? 4 : 3) && foreign.length > 1.5 * english + 1) return false;
  const ordinary = new Set(words.filter((word) => /^\p{Ll}{2}/u.test(word))).size;
  if (!capitalsOnly && english === 0 && ordinary >= 8 && new Set(foreign).size >= 2) return false;
  // A language that isn't listed: plenty of ordinary words, and hardly any of them English.
  return ordinary < 40 || english > 0.02 * ordinary;
}
