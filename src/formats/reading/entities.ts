import { decodeHTML } from 'entities/decode';
import type { Prose, WordKind } from './prose.ts';

const ENTITY = /&#?\w{1,32};?/g;

/** Adds text as HTML or XML writes it, which stands at `offset` in the source. */
export function addEscaped(prose: Prose, escaped: string, offset: number, kind?: WordKind): void {
  let done = 0;
  for (const { 0: entity, index } of escaped.matchAll(ENTITY)) {
    prose.add(escaped.slice(done, index), offset + done, offset + index, kind);
    done = index + entity.length;
    prose.add(decodeHTML(entity), offset + index, offset + done, kind);
  }
  prose.add(escaped.slice(done), offset + done, offset + escaped.length, kind);
}
