import './findings.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { DateStyle } from '../../../calendar/index.ts';
import type { SentenceReport } from '../../../expiry/types.ts';
import { describeConfidence, describeExpiry } from '../../wording.ts';
import { Button } from '../controls/index.tsx';
import { segments } from './segments.ts';
import { Marked, timeWords } from './sentence.tsx';

export interface ItemProps {
  isChosen?: boolean;
  onChoose?(): unknown;
  dismissal?: Dismissal;
  /** Tools, under the rest. */
  children?: ComponentChildren;
}

export interface Dismissal {
  isDismissed: boolean;
  set(isDismissed: boolean): unknown;
  /** The action, and what a sentence is called after it. */
  words?: [string, string];
}

interface CardProps extends ItemProps {
  text: string;
  sentence: ComponentChildren;
  note?: ComponentChildren;
  /** Goes beside the Dismiss button. It is given the id of the sentence, to describe its own buttons by. */
  foot?(sentenceId: string): ComponentChildren;
}

/** A dismissed sentence shrinks to a line. The same button then undoes it, so the focus stays put. */
export function SentenceCard({
  text,
  sentence,
  note,
  foot,
  isChosen,
  onChoose,
  dismissal,
  children,
}: CardProps): VNode {
  const id = useId();
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isChosen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen]);
  const { isDismissed = false, words: [action, outcome] = ['Dismiss', 'Dismissed'] } = dismissal ?? {};

  return (
    <li ref={item} class={isDismissed ? 'finding card dismissed' : 'finding card'} aria-current={isChosen}>
      {isDismissed ? (
        <p id={id} class="hint">
          <b>{outcome}:</b> {text}
        </p>
      ) : onChoose ? (
        <button id={id} type="button" class="sentence" title="Go to this sentence" onClick={onChoose}>
          <span>{sentence}</span>
        </button>
      ) : (
        <p class="sentence">{sentence}</p>
      )}
      {!isDismissed && note && <p class="hint">{note}</p>}
      <div key="foot" class="row">
        {!isDismissed && foot?.(id)}
        {dismissal && (
          <Button key="dismiss" look="quiet plain push" describedBy={id} onClick={() => dismissal.set(!isDismissed)}>
            {isDismissed ? 'Undo' : action}
          </Button>
        )}
      </div>
      {!isDismissed && children}
    </li>
  );
}

function stampOf(finding: SentenceReport, style?: DateStyle): string {
  const { verdict, expiresOn } = finding;
  if (!expiresOn) return verdict === 'undated' ? 'Age unknown' : 'No expiry';
  // The month is cut to three letters, as on a packet, to leave room beside the stamp.
  const when = describeExpiry(finding, style).replace(/([A-Z][a-z]{2})[a-z]+/, '$1');
  return `${verdict === 'expired' ? 'Expired' : 'Expires'} ${when}`;
}

function likelihood({ verdict, confidence }: SentenceReport): string | null {
  if (verdict === 'expired') return describeConfidence(confidence);
  if (verdict === 'undated') return confidence >= 0.75 ? 'Likely to be stale' : 'May be stale';
  return verdict === 'expiring' ? 'Expires soon' : null;
}

interface FindingProps extends ItemProps {
  finding: SentenceReport;
  dateStyle?: DateStyle;
}

export function FindingCard({ finding, dateStyle, ...item }: FindingProps): VNode {
  const { text, reason, verdict, strong } = finding;
  const marks = timeWords(finding);
  const words = segments(text, marks).flatMap((part) => (part.mark ? [part.text] : []));
  return (
    <SentenceCard
      {...item}
      text={text}
      sentence={<Marked text={text} marks={marks} />}
      note={
        <>
          {reason}
          {words.length > 0 && <span class="spoken"> Time words: {words.join(', ')}.</span>}
        </>
      }
      foot={() => (
        <>
          <span class={`stamp ${verdict} ${strong ? 'strong' : ''}`}>{stampOf(finding, dateStyle)}</span>
          <span class="hint">{likelihood(finding)}</span>
        </>
      )}
    />
  );
}
