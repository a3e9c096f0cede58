import type { Document, Element } from '../dom.ts';
import { selectAll } from './index.ts';
import type { ThreadPlatform } from './types.ts';

/** The elements of one page that a platform's rules select. All are empty on a thread of no known platform. */
export interface ThreadParts {
  words: Set<Element>;
  asides: Set<Element>;
  quotations: Set<Element>;
  headline: Element | undefined;
  /** Names of attributes. */
  stamps: string[];
}

export function findParts(document: Document, platform?: ThreadPlatform): ThreadParts {
  return {
    words: new Set(selectAll(document, platform?.words)),
    asides: new Set(selectAll(document, platform?.asides)),
    quotations: new Set(selectAll(document, platform?.quotations)),
    headline: selectAll(document, platform?.headline)[0],
    stamps: platform?.stamps ?? [],
  };
}
