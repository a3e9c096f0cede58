// What some words are about, near enough to tell whether two sentences speak of the same thing.
import { MONTH } from '../calendar/names.ts';
import { wordSet } from '../page/words.ts';

const EMPTY_WORDS = wordSet(`
  a an the this that these those it its their they there his her which who and or but of in on at to by for from with as
  per up down than then is are was were be been being has have had will would about around approximately roughly nearly
  almost over more some only just also further again however according census estimate estimated total number figure year
  recorded reported counted stood reached rose risen grew grown fell fallen dropped declined increased decreased compared
  million billion trillion thousand percent cent end early late mid town city village parish country company firm new s`);
const SYNONYMS = new Map(
  [
    'population people inhabitants residents',
    'employee employees employed employs staff workers',
    'revenue revenues turnover',
  ].flatMap((group) => group.split(' ').map((word, _, [first = word]) => [word, first] as const)),
);
const IS_MONTH = new RegExp(`^${MONTH}$`);

/** The words that carry meaning, each in one form. */
export function topicWords(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? [])
    .filter((word) => !EMPTY_WORDS.has(word) && !IS_MONTH.test(word))
    .map((word) => SYNONYMS.get(word) ?? word.replace(/(?<=.{3})s$/, ''));
}

/** Those of them that are names. */
export function topicNames(text: string): string[] {
  return topicWords((text.match(/(?<=\S\s+)\p{Lu}\p{L}+/gu) ?? []).join(' '));
}
