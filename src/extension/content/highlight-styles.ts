import type { HighlightStyle } from '../storage.ts';

/** In rising order of priority. Every highlighted sentence is in `expired`; the others add emphasis. */
export const HIGHLIGHTS = ['expired', 'strong', 'chosen'] as const;
export type HighlightKind = (typeof HIGHLIGHTS)[number];

export function highlightName(kind: HighlightKind): string {
  return `best-before-${kind}`;
}

// Mixed with the text's own colour, a line is dark on a light page and light on a dark one. The kinds differ in
// the line's pattern as well, so colour is never the only signal.
const AMBER = 'color-mix(in srgb, #f08c00 82%, currentColor)';

function look(background: string, line: string, text?: string): string {
  const rules = `background-color: ${background}; text-decoration: underline ${line}; text-underline-offset: 0.2em;`;
  return text ? `${rules} color: ${text};` : rules;
}

// Opaque, like the browser's own find, as blue over amber would turn grey.
const CHOSEN = look('#cfe3ff', 'solid 3px #2b7bf3', '#0b1b33');

export const LOOKS: Record<HighlightStyle, Record<HighlightKind, string>> = {
  tint: {
    expired: look('rgb(255 176 32 / 0.11)', `dotted 2px ${AMBER}`),
    strong: look('rgb(255 166 20 / 0.17)', `solid 2px ${AMBER}`),
    chosen: CHOSEN,
  },
  underline: {
    expired: look('transparent', `dotted 2px ${AMBER}`),
    strong: look('transparent', `solid 2px ${AMBER}`),
    chosen: CHOSEN,
  },
  contrast: {
    expired: look('#fff3b8', 'dotted 2px #000', '#000'),
    strong: look('#ffd43b', 'solid 2px #000', '#000'),
    chosen: CHOSEN,
  },
};

/** One rule for each kind, for the elements that match `scope` and, by inheritance, all that they hold. */
export function highlightRules(style: HighlightStyle, scope: string): string[] {
  return HIGHLIGHTS.map((kind) => `${scope}::highlight(${highlightName(kind)}) { ${LOOKS[style][kind]} }`);
}
