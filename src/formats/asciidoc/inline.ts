import { type InlineRule, inlineReader } from '../reading/inline.ts';

const ROLE = String.raw`(?:\[[.#\w][\w .#\-]{0,60}\])?`;
/** Between a macro's brackets, which may hold one more pair. */
const LABEL = String.raw`(?:[^\[\]]|\[[^\[\]]*\])`;
const ADDRESS = String.raw`(?:\b(?:link|xref|mailto):|\b(?:https?|ftp|irc):\/\/|\{[\w\-]+\})[^\s\[\]]{0,500}`;
const rule = (source: string, group: InlineRule[1]): InlineRule => [new RegExp(source, 'u'), group];

/** A mark is doubled within a word, and single around whole words. */
function paired(mark: string, group: InlineRule[1], role = ROLE): InlineRule[] {
  return [
    rule(`${role}${mark}${mark}([^${mark}]+)${mark}${mark}`, group),
    rule(
      String.raw`(?<![\p{L}\p{N}_;:\}\\])${role}${mark}([^\s${mark}](?:[^${mark}]|(?<=\w)${mark}(?=\w)){0,1000})(?<!\s)${mark}(?![\p{L}\p{N}_])`,
      group,
    ),
  ];
}

export const addInline = inlineReader([
  [/\\([*_`#+^~{[<])/, 'fixed'],
  [/\+\+\+([^+]*)\+\+\+/, 'unread'],
  // Curly quotation marks and apostrophes.
  [/(?<=(?<!\w)["'])`(?=[^`]+`["'])()/, 'unread'],
  [/(?<=\S)`(?=["'])()/, 'unread'],
  [/`\+([^`]+)\+`/, 'code'],
  ...paired('#', 'unread', String.raw`\[\.?(?:line-through|strike|del)\]`),
  ...paired('`', 'code'),
  ...paired(String.raw`\+`, 'code', ''),
  rule(
    String.raw`(?:footnote(?:ref)?:[\w\-]*|\b(?:image|icon|anchor|indexterm):[^\s\[\]]{0,500})\[(${LABEL}*)\]`,
    'unread',
  ),
  [/(\[\[\[?[\w:.-]+(?:,[^[\]]*)?\]\]\]?|\(\(\([^()]+\)\)\)|(?<=\s)\+(?=\n|$))/, 'unread'],
  rule(String.raw`${ADDRESS}\["?(${LABEL}+?)\^?"?(?:,\s?\w+=[^\[\]]*)?\]`, 'marked'),
  rule(String.raw`\b(?:link:|xref:|mailto:|(?=https?:\/\/))([^\s\[\]<>]{0,500}[^\s\[\]<>.,;:!?\)])(?:\[\])?`, 'code'),
  rule(String.raw`\b(?:kbd|btn|pass|stem|latexmath|asciimath):[a-z,]{0,20}\[(${LABEL}*)\]`, 'code'),
  // Menus, and the macros of extensions.
  rule(String.raw`\b[a-z]{2,20}:([^\s\[\]:]{1,100})\[${LABEL}*\]`, 'code'),
  [/<<[^<>,]+,\s*([^<>]+)>>/, 'marked'],
  [/<<([^<>]+)>>/, 'code'],
  [/\(\(([^()]+)\)\)/, 'marked'],
  [/\^([^\s^]+)\^/, 'raised'],
  [/~([^\s~]+)~/, 'fixed'],
  [/\{([\w-]+)\}/, 'name'],
  ...paired(String.raw`\*`, 'marked'),
  ...paired('_', 'marked'),
  ...paired('#', 'marked'),
]);
