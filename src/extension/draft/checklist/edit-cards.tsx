// The cards of the dates to reword.
import type { VNode } from 'preact';
import { wordsAbout } from '../../../engine/facts.ts';
import type { Rewrite, Suggestion } from '../../../rewrites/types.ts';
import type { Span } from '../../../text/span.ts';
import { Button } from '../../ui/controls/index.tsx';
import { type ItemProps, SentenceCard } from '../../ui/findings/finding.tsx';
import { Marked, Reworded } from '../../ui/findings/sentence.tsx';
import { settle, show } from './actions.ts';
import type { PlacedEdit } from './checklist.ts';
import type { ListProps } from './results.tsx';

const BY_HAND = 'Reword this one by hand: it touches formatting or quoted lines.';

interface EditProps<Edit extends Span> extends ListProps {
  placed: PlacedEdit<Edit>;
  onAccept(edit: Rewrite): void;
}

function skippable({ session, list, placed: { span, isSkipped } }: EditProps<Span>): ItemProps {
  return {
    onChoose: () => show(session, list, span),
    dismissal: {
      isDismissed: isSkipped,
      set: (isOn) => settle(session, list, [span], 'skipped', isOn),
      words: ['Skip', 'Skipped'],
    },
  };
}

export function RewriteCard(props: EditProps<Rewrite>): VNode {
  const { sentence, edit, target } = props.placed;
  return (
    <SentenceCard
      {...skippable(props)}
      text={sentence.text}
      sentence={<Reworded text={sentence.text} rewrites={[edit]} />}
      note={!target && BY_HAND}
      foot={(id) =>
        target && (
          <Button
            icon="check"
            describedBy={id}
            disabled={!props.isCurrent}
            onClick={() => props.onAccept({ ...edit, ...target })}
          >
            Accept
          </Button>
        )
      }
    />
  );
}

/** A button for each thing that a suggestion's words could become. */
export function Options({
  placed,
  isCurrent,
  onAccept,
  describedBy,
}: EditProps<Suggestion> & { describedBy?: string }): VNode {
  const { edit, target } = placed;
  return (
    <>
      {target &&
        edit.options.map((replacement) => (
          <Button
            key={replacement}
            look="option"
            describedBy={describedBy}
            disabled={!isCurrent}
            onClick={() => onAccept({ ...target, replacement })}
          >
            {replacement.trim() || 'Leave it out'}
          </Button>
        ))}
    </>
  );
}

export function QuestionCard(props: EditProps<Suggestion>): VNode {
  const { sentence, edit, target } = props.placed;
  const choices = edit.options.map((option) => `“${option}”`).join(' or ');
  const advice = !choices ? 'Reword it by hand, or skip it.' : !target && `It could be ${choices}. ${BY_HAND}`;
  return (
    <SentenceCard
      {...skippable(props)}
      text={sentence.text}
      sentence={<Marked text={sentence.text} marks={[wordsAbout(sentence.text, edit)]} />}
      note={[edit.why, advice].filter(Boolean).join(' ')}
      foot={(id) => <Options {...props} describedBy={id} />}
    />
  );
}
