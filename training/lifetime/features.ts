// Writes every feature group on offer to the second stage, for the held-out sentences.
import { lifetimeChances } from '../../src/lifetime/chances.ts';
import { LIFETIMES, shortLived } from '../../src/lifetime/classes.ts';
import { dateFeatures } from '../../src/lifetime/date-features.ts';
import { pageContext } from '../../src/lifetime/page-context.ts';
import { ownFeatures } from '../../src/lifetime/second-stage.ts';
import { resolveTimes } from '../../src/time/index.ts';
import { workPath, writeRows } from '../data.ts';
import { loadFeatureGroups } from '../papers/features/index.ts';
import { readHeldOut } from './held-out.ts';

const documents = await readHeldOut();
const paperGroups = loadFeatureGroups();
const rows = documents.flatMap(({ id, date, analyses, labels }) => {
  const lifetimes = analyses.map(({ logits }) => lifetimeChances(logits));
  const contextOf = pageContext(lifetimes);
  return labels.map(({ index, text, lifetime, sample }) => {
    const [analysis, own, lead, previous] = [analyses[index], lifetimes[index], lifetimes[0], lifetimes[index - 1]];
    if (!analysis || !own || !lead) throw new Error(`Document ${id} lacks sentence ${index}.`);
    const resolved = resolveTimes(text, analysis.timing, { anchor: date, dateStyle: 'day-first' });
    const groups = {
      own: ownFeatures(own),
      page: contextOf(index),
      dates: dateFeatures(resolved, date),
      'lead and previous sentence': { lead: shortLived(lead), previous: previous ? shortLived(previous) : 0 },
      ...Object.fromEntries(paperGroups.map(({ name, extract }) => [name, { ...extract(text) }])),
    };
    return { doc: id, sample, lifetime: LIFETIMES.indexOf(lifetime[0]), own: Object.values(own), groups };
  });
});
writeRows(workPath('lifetime/features.jsonl'), rows);
