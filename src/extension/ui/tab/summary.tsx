// How far to trust the page, at a glance. Its height never changes, or the timeline below would jump in mid-drag.
import type { VNode } from 'preact';
import { KINDS } from '../../../claims/kinds/index.ts';
import { isHighlighted, needsRecheck } from '../../../engine/findings.ts';
import type { SentenceReport } from '../../../expiry/types.ts';
import { countKinds } from '../../claims.ts';
import type { TabState } from '../../state.ts';
import { summarise } from '../../wording.ts';
import { counted } from '../dates/describe-date.ts';

const KINDS_NAMED = 3;
const MOST_CELLS = 48;
const LIST = new Intl.ListFormat('en-GB');

/** "3 plans, 2 prices and 1 role". */
function describeKinds(sentences: readonly SentenceReport[]): string {
  const names = countKinds(sentences).map(([kind, count]) => {
    const { label, plural } = KINDS[kind];
    return `${count.toLocaleString('en')} ${count === 1 ? label.toLowerCase() : plural}`;
  });
  return LIST.format(names.length > KINDS_NAMED ? [...names.slice(0, KINDS_NAMED), 'more'] : names);
}

function describeFindings({ findings, page }: TabState): string {
  const stale = describeKinds(findings.filter(isHighlighted));
  if (stale) return stale;
  const others = describeKinds(findings.filter((finding) => !finding.dismissed && needsRecheck(finding)));
  return others ? `Worth a check: ${others}` : `No claim ${page?.unread ? 'in what was read ' : ''}needs a check`;
}

/** The page from top to bottom, as a row of cells. Each is as dark as the share of its sentences that is stale. */
function PageMap({ findings, progress: { total } }: TabState): VNode {
  const cells = new Array<number>(Math.min(total, MOST_CELLS)).fill(0);
  for (const { index } of findings.filter(isHighlighted)) {
    const cell = Math.floor((index * cells.length) / total);
    cells[cell] = (cells[cell] ?? 0) + cells.length / total;
  }
  return (
    <div class="page-map" aria-hidden="true" title="Where the stale sentences are, from the top of the page to its end">
      {cells.map((share) => (
        <i style={{ '--stale': share && `${Math.min(100, 45 + 55 * share)}%` }} class={share ? 'stale' : undefined} />
      ))}
    </div>
  );
}

export function Summary({ state }: { state: TabState }): VNode {
  const { done, total } = state.progress;
  const isChecking = state.status === 'checking';
  return (
    <div class="summary">
      <h2 aria-live="polite">{isChecking ? 'Checking this page…' : summarise(state)}</h2>
      <p class="kinds">{isChecking ? describeKinds(state.findings.filter(isHighlighted)) : describeFindings(state)}</p>
      {isChecking ? <progress aria-label="Sentences checked" max={total || 1} value={done} /> : <PageMap {...state} />}
      <p class="hint">{total > 0 && `${counted(isChecking ? done : total, 'sentence')} read`}</p>
    </div>
  );
}
