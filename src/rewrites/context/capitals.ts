// A sentence's first word has a capital whatever it is. The rest of the page shows whether it is a name.
import { anyOf } from '../../time/words.ts';

const FUNCTION_WORD = new RegExp(
  `^${anyOf(`the an? it its he his she her they their we our my there this these those some most many all no only both each
    about over more nearly almost around one two three four five`)}$`,
);
const INNER_WORD = /(?<=[\p{Ll},] )\p{L}+/gu;

export function createNameTest(sentences: readonly { text: string; role: string }[]): (word: string) => boolean | null {
  let inner: Set<string> | undefined;
  return (word) => {
    if (FUNCTION_WORD.test(word.toLowerCase())) return false;
    if (/^I$|.\p{Lu}|^\d/u.test(word)) return true;
    inner ??= new Set(sentences.flatMap(({ text, role }) => (role === 'prose' && text.match(INNER_WORD)) || []));
    const [isCapitalised, isPlain] = [inner.has(word), inner.has(word.toLowerCase())];
    return isCapitalised === isPlain ? null : isCapitalised;
  };
}
