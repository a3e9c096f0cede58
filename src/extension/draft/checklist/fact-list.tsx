import { Fragment, type VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ClaimKind } from '../../../claims/kinds/index.ts';
import { KINDS } from '../../../claims/kinds/index.ts';
import { LongList } from '../../ui/controls/long-list.tsx';
import { ClaimNote, SentenceCard } from '../../ui/findings/finding.tsx';
import { KindFilter } from '../../ui/findings/kind-filter.tsx';
import { Marked } from '../../ui/findings/sentence.tsx';
import { capitalised } from '../../wording.ts';
import { accept, settle, show } from './actions.ts';
import type { ListedFact, PlacedMention } from './checklist.ts';
import { Options } from './edit-cards.tsx';
import type { ListProps } from './results.tsx';

/** So few facts can be taken in without a filter. */
const FEW = 6;

/** `onLeave` is called when the focused button is about to go. */
function FactCard({ fact, onLeave, ...props }: ListProps & { fact: ListedFact; onLeave(): void }): VNode {
  const { session, list } = props;
  const { person, mentions, isChecked } = fact;
  const open = mentions.filter((mention) => !mention.isChecked);
  const [first = mentions[0]] = open;
  const { sentence } = first;
  const marks = mentions.filter((mention) => mention.sentence === sentence).map(({ claim }) => claim);
  const notes = new Map(mentions.map((mention) => [mention.claim.note, mention]));
  const offers = ({ offer, span }: PlacedMention, id: string): VNode | undefined =>
    offer && (
      <Options
        {...props}
        key={span.start}
        placed={offer}
        describedBy={id}
        onAccept={(edit) => {
          onLeave();
          accept(session, list, [edit], [span]);
        }}
      />
    );
  const others = new Set(open.map((mention) => mention.sentence)).size - 1;

  return (
    <SentenceCard
      text={person ?? sentence.text}
      sentence={<Marked text={sentence.text} marks={marks} />}
      head={
        <>
          {person && (
            <p>
              <b>{person}</b> {others > 0 && <span class="hint">in {others + 1} sentences</span>}
            </p>
          )}
          {[...notes.values()].map((one) => (
            <ClaimNote key={one.claim.note} claim={one.claim} text={one.sentence.text} />
          ))}
        </>
      }
      onChoose={() => show(session, list, first.span)}
      foot={(id) => open.filter((mention) => mention.sentence === sentence).map((mention) => offers(mention, id))}
      dismissal={{
        isDismissed: isChecked,
        set: (isOn) =>
          settle(
            session,
            list,
            mentions.map(({ span }) => span),
            'checked',
            isOn,
          ),
        words: ['Mark checked', 'Checked'],
      }}
    />
  );
}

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
