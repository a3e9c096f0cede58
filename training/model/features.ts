// Writes what the second stage sees of each held-out sentence, with its label.
import { daysBetween, lastDay } from '../../src/calendar/index.ts';
import { placeSentences } from '../../src/expiry/subjects.ts';
import { workPath, writeRows } from '../data.ts';
import { readHeldOut } from './held-out.ts';
import { LABELLED_ON, targetsOf } from './labels.ts';

const rows = (await readHeldOut()).flatMap(({ id, page, analyses, labels }) => {
  const subjectAt = placeSentences(page, analyses, { today: LABELLED_ON });
  return labels.map((label) => {
    const { analysis, features, resolved, written } = subjectAt(label.index);
    return {
      ...targetsOf(label),
      doc: id,
      logits: analysis.logits,
      features,
      age: written && daysBetween(lastDay(written.date), LABELLED_ON),
      ended: resolved.deadline ? Number(resolved.deadline.endsOn < LABELLED_ON) : -1,
    };
  });
});
writeRows(workPath('model/features.jsonl'), rows);
