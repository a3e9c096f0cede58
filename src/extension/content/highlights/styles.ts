import type { HighlightStyle } from '../../storage.ts';

/**
 * In rising order of priority. Every highlighted sentence is in `expired`, which is faint, and in `sentence` too unless
 * the page is crowded. Its claim is in `words`, or in `strong` if that is near certain. The sentence that
 * the reader has gone to is in `chosen`, which covers all those, so its claims are in `chosen-words`.
 */
export const HIGHLIGHTS = ['expired', 'sentence', 'aside', 'words', 'strong', 'chosen', 'chosen-words'] as const;
export type HighlightKind = (typeof HIGHLIGHTS)[number];

export function highlightName(kind: HighlightKind): string {
  return `best-before-${kind}`;
}

// Mixed with the text's own colour, a line is dark on a light page and light on a dark one. The kinds differ in
// the line's pattern as well, so colour is never the only signal.
const AMBER = 'color-mix(in srgb, #f08c00 82%, currentColor)';
const GREY = 'color-mix(in srgb, currentColor 60%, transparent)';

function look(background: string, line: string, text?: string): string {
  const rules = `background-color: ${background}; text-decoration: underline ${line}; text-underline-offset: 0.2em;`;
  return text ? `${rules} color: ${text};` : rules;
}

const tint = (opacity: number): string => `rgb(255 170 26 / ${opacity})`;
const hairline = (opacity: number): string => `dotted 1px rgb(224 132 0 / ${opacity})`;

// Opaque, like the browser's own find, as blue over amber would turn grey.
const CHOSEN = {
  chosen: look('#dcebff', 'solid 1px #2b7bf3', '#0b1b33'),
  'chosen-words': look('#a9ccff', 'solid 2px #1259c3', '#0b1b33'),
};

export const LOOKS: Record<HighlightStyle, Record<HighlightKind, string>> = {
  tint: {
    expired: look(tint(0.05), hairline(0.3)),
    sentence: look(tint(0.07), hairline(0.5)),
    aside: look('rgb(128 128 128 / 0.13)', `dashed 1px ${GREY}`),
    words: look(tint(0.17), `dotted 2px ${AMBER}`),
    strong: look(tint(0.2), `solid 2px ${AMBER}`),
    ...CHOSEN,
  },
  underline: {
    expired: look('transparent', hairline(0.45)),
    sentence: look('transparent', hairline(0.9)),
    aside: look('transparent', `dashed 1px ${GREY}`),
    words: look('transparent', `dotted 2px ${AMBER}`),
    strong: look('transparent', `solid 2px ${AMBER}`),
    ...CHOSEN,
  },
  contrast: {
    expired: look('transparent', 'dotted 1px currentColor'),
    sentence: look('#fff8d6', 'dotted 1px #000', '#000'),
    aside: look('#e4e4e4', 'dashed 1px #000', '#000'),
    words: look('#ffe27a', 'dotted 2px #000', '#000'),
    strong: look('#ffd43b', 'solid 2px #000', '#000'),
    ...CHOSEN,
  },
};

/** One rule for each kind, for the elements that match `scope` and, by inheritance, all that they hold. */
export function highlightRules(style: HighlightStyle, scope: string): string[] {
  return HIGHLIGHTS.map((kind) => `${scope}::highlight(${highlightName(kind)}) { ${LOOKS[style][kind]} }`);
}
