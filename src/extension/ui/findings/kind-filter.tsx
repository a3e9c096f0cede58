import './findings.css';
import type { VNode } from 'preact';
import type { ClaimKind } from '../../../claims/kinds/index.ts';
import { KINDS } from '../../../claims/kinds/index.ts';
import type { SentenceReport } from '../../../expiry/types.ts';
import { countKinds } from '../../claims.ts';
import { capitalised } from '../../wording.ts';

interface Props {
  /** The sentences to count, before any is filtered out with `hasKind`. */
  sentences: readonly SentenceReport[];
  /** Null is all kinds. */
  kind: ClaimKind | null;
  onChange(kind: ClaimKind | null): void;
}

/** Narrows a list to one kind of claim. It shows nothing where there is no choice to make. */
export function KindFilter({ sentences, kind, onChange }: Props): VNode | null {
  const counts = new Map(countKinds(sentences));
  if (kind && !counts.has(kind)) counts.set(kind, 0);
  if (!kind && counts.size < 2) return null;
  const option = (value: ClaimKind | null, label: string, count?: number): VNode => (
    <button
      key={label}
      type="button"
      aria-pressed={value === kind}
      onClick={() => onChange(value === kind ? null : value)}
    >
      {label} <span>{count?.toLocaleString('en')}</span>
    </button>
  );
  return (
    <fieldset class="kind-filter row" aria-label="Kind of claim">
      {option(null, 'All')}
      {[...counts].map(([value, count]) => option(value, capitalised(KINDS[value].plural), count))}
    </fieldset>
  );
}
