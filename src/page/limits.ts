import { InputError, LIMITS } from '../limits.ts';

/** Counts characters, each of which takes at least a byte. */
export function checkSize(characters: number): void {
  if (characters > LIMITS.bytes) throw new InputError(`The document is over the limit of ${LIMITS.bytes / 1e6} MB.`);
}

export function checkNesting(depth: number): void {
  if (depth > LIMITS.nesting) {
    throw new InputError(`The page's elements are nested more than ${LIMITS.nesting} deep, which is the limit.`);
  }
}

export function checkSentenceCount(count: number): void {
  if (count > LIMITS.sentences) {
    throw new InputError(`The document is over the limit of ${LIMITS.sentences.toLocaleString('en')} sentences.`);
  }
}

export function checkNodeCount(count: number): void {
  if (count > LIMITS.nodes) {
    throw new InputError(`The page is over the limit of ${LIMITS.nodes.toLocaleString('en')} tags and runs of text.`);
  }
}
