import { Fragment, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type ClaimKind, KINDS } from '../../../claims/kinds/index.ts';
import { LongList } from '../../ui/controls/long-list.tsx';
import { KindFilter } from '../../ui/findings/kind-filter.tsx';
import { capitalised } from '../../wording.ts';
import { FactCard } from './fact-card.tsx';
import type { ListProps } from './results.tsx';

/** So few facts can be taken in without a filter. */
const FEW = 6;

/** The kinds are in the order of their most pressing facts. */
export function FactList({ count, ...props }: ListProps & { count: number }): VNode {
  const { facts } = props.list;
  const heading = useRef<HTMLHeadingElement>(null);
  const onLeave = (): void => heading.current?.focus({ preventScroll: true });
  const [only, setOnly] = useState<ClaimKind | null>(null);
  const kinds = only ? [only] : [...new Set(facts.map(({ kind }) => kind))];
  // The filter counts claims by sentence, and here a person counts once.
  const counted = facts.flatMap(({ isChecked, mentions: [{ sentence, claim }] }) =>
    isChecked ? [] : { ...sentence, claims: [claim] },
  );
  return (
    <section class="stack" aria-labelledby="facts">
      <h2 id="facts" ref={heading} tabIndex={-1}>
        Facts to re-check <span class="count">{count}</span>
      </h2>
      {facts.length === 0 && <p class="hint">Nothing looks likely to be out of date by the day it runs.</p>}
      {(only || facts.length > FEW) && <KindFilter sentences={counted} kind={only} onChange={setOnly} />}
      {kinds.map((kind) => {
        const group = facts.filter((fact) => fact.kind === kind);
        const { plural } = KINDS[kind];
        return (
          <Fragment key={kind}>
            <h3>
              {capitalised(plural)} <span class="count">{group.filter(({ isChecked }) => !isChecked).length}</span>
            </h3>
            <LongList label={`Facts to re-check: ${plural}`} items={group}>
              {(fact, place) => <FactCard key={place} {...props} fact={fact} onLeave={onLeave} />}
            </LongList>
          </Fragment>
        );
      })}
    </section>
  );
}
