import { inlineReader } from '../reading/inline.ts';

/** Roles whose text is ordinary words. Any other names something in a program. */
const PROSE_ROLE = '(?:emphasis|strong|title(?:-reference)?|t|dfn|guilabel|menuselection|sub(?:script)?)';
const OPENS = String.raw`(?<![\p{L}\p{N}\\])`;
const CLOSES = String.raw`(?![\p{L}\p{N}])`;
const ROLE = String.raw`${OPENS}:[\w.+:\-]{1,60}:`;
/** Text between backticks. */
const TEXT = '[^`]+';
const pattern = (source: string): RegExp => new RegExp(source, 'u');

export const addInline = inlineReader([
  [/\\\s()/, 'unread'],
  [/\\(.)/, 'fixed'],
  [pattern(`${OPENS}\`\`(\\S[^]{0,500}?)\`\`(?!\`)`), 'code'],
  [pattern(`:(?:strike|strikethrough|del|s|footcite[\\w:]{0,4}):\`(${TEXT})\``), 'unread'],
  [pattern(`:sup(?:erscript)?:\`(${TEXT})\``), 'raised'],
  [pattern(`:${PROSE_ROLE}:\`(${TEXT})\``), 'marked'],
  [pattern(`:abbr:\`([^\`(]*[^\`(\\s])[^\`]*\``), 'fixed'],
  // A link or a reference with words of its own.
  [pattern(`(?:${ROLE}|${OPENS})\`([^\`<]*[^\`<\\s])\\s+<[^\`<>]+>\`_{0,2}`), 'fixed'],
  [pattern(`${ROLE}\`[~!.]{0,2}(${TEXT})\``), 'code'],
  [pattern(`${OPENS}\`<([^\`<>]+)>\`_{1,2}`), 'code'],
  // The words are also the name of the link's target.
  [pattern(`${OPENS}(?:_(?=\`)|(?=\`${TEXT}\`_))\`(${TEXT})\`_{0,2}`), 'fixed'],
  [pattern(`${OPENS}\`(${TEXT})\`(?::[\\w\\-]+:)?`), 'code'],
  [/\s?\[(#[\w-]*|\*|\d+|[A-Za-z][\w.]*)\]_/, 'unread'],
  [pattern(String.raw`${OPENS}\*\*([^\s*][^]{0,1000}?)(?<!\s)\*\*${CLOSES}`), 'marked'],
  [pattern(String.raw`${OPENS}\*([^\s*][^*]*)(?<!\s)\*${CLOSES}`), 'marked'],
  [pattern(String.raw`${OPENS}\|([^\s|][^|]{0,80})(?<!\s)\|_{0,2}${CLOSES}`), 'name'],
  [/\b(https?:\/\/[^\s<>]*[^\s<>.,;:!?)])/, 'code'],
  [/(?<![\w.-])([A-Za-z\d]+(?:[-._][A-Za-z\d]+){0,8})__?(?!\w)/, 'fixed'],
]);
