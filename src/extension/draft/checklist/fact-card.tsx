import type { VNode } from 'preact';
import { distinctMentions } from '../../../engine/facts.ts';
import { ClaimNote, SentenceButton, SentenceCard } from '../../ui/findings/finding.tsx';
import { Marked } from '../../ui/findings/sentence.tsx';
import { accept, settle, show } from './actions.ts';
import { type ListedFact, type PlacedMention, stillOpen } from './checklist.ts';
import { Options } from './edit-cards.tsx';
import type { ListProps } from './results.tsx';

interface Props extends ListProps {
  fact: ListedFact;
  /** Called when the focused button is about to go. */
  onLeave(): void;
}

/** One tick covers the card, so it shows each thing to check, where the text first says it. */
export function FactCard({ fact, onLeave, ...props }: Props): VNode {
  const { session, list } = props;
  const { person, mentions, isChecked } = fact;
  const open = stillOpen(fact).sort((a, b) => a.span.start - b.span.start);
  const shown = distinctMentions(open);
  const [first = mentions[0], ...later] = shown.filter((one, place) => one.sentence !== shown[place - 1]?.sentence);
  const notes = new Map(shown.map((mention) => [mention.claim.note, mention]));
  const sentences = new Set(open.map(({ sentence }) => sentence)).size;
  const spans = mentions.map(({ span }) => span);

  const marked = ({ sentence }: PlacedMention): VNode => (
    <Marked text={sentence.text} marks={open.filter((one) => one.sentence === sentence).map(({ claim }) => claim)} />
  );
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

  return (
    <SentenceCard
      text={person ?? first.sentence.text}
      head={
        <>
          {(person || sentences > 1) && (
            <p>
              <b>{person ?? 'Repeated'}</b> {sentences > 1 && <span class="hint">in {sentences} sentences</span>}
            </p>
          )}
          {[...notes.values()].map((one) => (
            <ClaimNote key={one.claim.note} claim={one.claim} text={one.sentence.text} />
          ))}
        </>
      }
      sentence={marked(first)}
      onChoose={() => show(session, list, first.span)}
      detail={later.map((one) => (
        <SentenceButton key={one.span.start} onChoose={() => show(session, list, one.span)}>
          {marked(one)}
        </SentenceButton>
      ))}
      foot={(id) => shown.map((mention) => offers(mention, id))}
      dismissal={{
        isDismissed: isChecked,
        set: (isOn) => settle(session, list, spans, 'checked', isOn),
        words: ['Mark checked', 'Checked'],
      }}
    />
  );
}
