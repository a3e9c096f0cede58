import type { NotAPage } from '../../state.ts';

const KINDS: [NotAPage, RegExp][] = [
  ['pdf', /[/-]pdf$/],
  ['media', /^(image|video|audio)\//],
  ['data', /(?<!xhtml)[/+](xml|json)$/],
];

/** What a document is, by its media type, if it is not one with prose. The browser wraps each in a page of its own. */
export function notAPage(contentType: string): NotAPage | null {
  return KINDS.find(([, pattern]) => pattern.test(contentType))?.[0] ?? null;
}
