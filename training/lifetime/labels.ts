import { createHash } from 'node:crypto';
import type { LifetimeClass, Orientation } from '../../src/lifetime/classes.ts';
import { dataPath, type Genre, readRows } from '../data.ts';

export interface Label {
  genre: Genre;
  source: string;
  doc: string;
  written: string | null;
  text: string;
  sample: 'random' | 'cue';
  lifetime: [LifetimeClass];
  orientation: [Orientation];
}

export function readLabels(): Label[] {
  return readRows(dataPath('lifetimes/train.jsonl.gz'));
}

/** One document in ten is kept from the encoders, to fit the second stage and choose thresholds. */
export function isHeldOut(doc: string): boolean {
  return createHash('sha256').update(doc).digest().readUInt32BE() % 10 === 0;
}
