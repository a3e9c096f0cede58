import { type Fields, headerDates } from '../reading/header-dates.ts';
import { Prose } from '../reading/prose.ts';
import { readSource } from '../reading/reading.ts';
import { sourceFormat } from '../source-format.ts';
import type { Origin, Reading } from '../types.ts';
import { addBlocks } from './blocks.ts';
import { toLine } from './lines.ts';

const SUBSTITUTION = /^ *\.\. +\|([^|\n]+)\| +([\w-]+)::(.*)/gm;

function readRst(source: string, { today }: Origin): Reading {
  // A picture or a badge stands for no words.
  const substitutions = new Map(
    Array.from(source.matchAll(SUBSTITUTION), ([, name, directive, text = '']) => [
      name,
      directive === 'replace'
        ? text
            .slice(0, 200)
            .replace(/:[\w:]+:(?=`)|\s*<[^<>]*>(?=`)|`_*|\*/g, '')
            .trim()
        : '',
    ]),
  );
  const lines = Array.from(source.matchAll(/^.*$/gm), ({ 0: line, index }) => toLine(line, index));
  const [prose, fields]: [Prose, Fields] = [new Prose(), []];
  addBlocks(lines, { prose, fields, lookUp: (name) => substitutions.get(name), role: 'prose', depth: 0 });
  return readSource(prose, source, { dates: headerDates(fields, today) });
}

export const format = sourceFormat(readRst);
