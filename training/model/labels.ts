// Reads training/labels/corpus.tsv, whose format docs/data.md gives.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { daysBetween, lastDay } from '../../src/calendar/index.ts';
import type { ClaimKind } from '../../src/claims/kinds/index.ts';
import { LIFETIMES, type LifetimeClass, ORIENTATIONS, type Orientation } from '../../src/lifetime/classes.ts';
import type { Span } from '../../src/text/span.ts';
import type { CorpusDocument } from '../data.ts';

/** The day of reading that the `today` labels speak of. */
export const LABELLED_ON = '2027-01-02';
/** Wikipedia's dumps date no sentence, so the labels assume about these days. */
const ASSUMED_DATES: Record<string, string> = { 'enwiki-2018': '2017-01-01', 'enwiki-2021': '2019-07-01' };
const STATES = { S: 'stale', A: 'aside', F: 'fresh', U: 'unknown', N: 'none' } as const;

export interface Label {
  sample: 'random' | 'cue' | 'hard';
  /** The classes that the label allows; none if the sentence has no such label. */
  lifetime: LifetimeClass[];
  orientation?: Orientation;
  /** Absent if the sentence's claims were not labelled. */
  today?: (typeof STATES)[keyof typeof STATES];
  claims: (Span & { kind: ClaimKind })[];
}

export type LabelRow = Record<'id' | 'lifetime' | 'orientation' | 'claims', string> &
  Pick<Label, 'sample'> & { today: keyof typeof STATES };

const sha256 = (text: string): Buffer => createHash('sha256').update(text).digest();

export function parseLabel(row: LabelRow): Label {
  return {
    sample: row.sample,
    lifetime: LIFETIMES.filter((_, index) => row.lifetime.includes('hdwmypx'.charAt(index))),
    orientation: ORIENTATIONS.find((_, index) => row.orientation === 'PNFA'.charAt(index)),
    today: STATES[row.today],
    claims: [...row.claims.matchAll(/(\S+):(\d+)-(\d+)/g)].map(([, kind, start, end]) => ({
      kind: kind as ClaimKind,
      start: Number(start),
      end: Number(end),
    })),
  };
}

export function readTable<Row>(name: string): Row[] {
  const table = readFileSync(`training/labels/${name}.tsv`, 'utf8');
  // Nothing is quoted, and a sentence may open with a quotation mark.
  return Papa.parse<Row>(table, { header: true, delimiter: '\t', skipEmptyLines: true, fastMode: true }).data;
}

/** Gives a way to look up any sentence's label. */
export function readLabels(): (text: string) => Label | undefined {
  const labels = new Map(readTable<LabelRow>('corpus').map((row) => [row.id, parseLabel(row)]));
  return (text) => labels.get(sha256(text).toString('hex', 0, 6));
}

/** A label's sentence-level parts, as heads.py reads them. */
export function targetsOf({ sample, lifetime, orientation, today }: Label): object {
  return {
    sample,
    lifetime: LIFETIMES.map((name) => Number(lifetime.includes(name))),
    orientation: ORIENTATIONS.map((name) => Number(orientation === name)),
    today: today ?? null,
  };
}

/** One document in ten is kept from the networks, to fit the second stage and choose thresholds. */
export function isHeldOut(doc: string): boolean {
  return sha256(doc).readUInt32BE() % 10 === 0;
}

export function writtenOn({ date, source }: CorpusDocument): string | null {
  return date ?? ASSUMED_DATES[source] ?? null;
}

/** A document's age in days when it was labelled. */
export function ageOf(document: CorpusDocument): number | null {
  const written = writtenOn(document);
  return written === null ? null : daysBetween(lastDay(written), LABELLED_ON);
}
