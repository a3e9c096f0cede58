import './findings.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { DateStyle } from '../../../calendar/index.ts';
import { KINDS } from '../../../claims/kinds/index.ts';
import type { Claim } from '../../../claims/types.ts';
import type { SentenceReport } from '../../../expiry/types.ts';
import { distinctNotes, furtherReason, isListedForAside, shownClaims } from '../../claims.ts';
import { describeConfidence, describeExpiry } from '../../wording.ts';
import { Button } from '../controls/index.tsx';
import { Marked, Reworded } from './sentence.tsx';
import { Suggestions } from './suggestions.tsx';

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
  head?: ComponentChildren;
  sentence: ComponentChildren;
  note?: ComponentChildren;
  detail?: ComponentChildren;
  /** Goes beside the Dismiss button. It is given the id of the sentence, to describe its own buttons by. */
  foot?(sentenceId: string): ComponentChildren;
}

export function SentenceButton({ id, onChoose, children }: ItemProps & { id?: string }): VNode {
  // The second click of a double click on Dismiss may land on the next card, which has moved up.
  const onClick = ({ detail: clicks }: MouseEvent): unknown => clicks < 2 && onChoose?.();
  return (
    <button id={id} type="button" class="sentence" title="Go to this sentence" onClick={onClick}>
      <span>{children}</span>
    </button>
  );
}

/** A dismissed sentence shrinks to a line. The same button then undoes it, so the focus stays put. */
export function SentenceCard(props: CardProps): VNode {
  const { text, head, sentence, note, detail, foot, isChosen, onChoose, dismissal, children } = props;
  const id = useId();
  const { isDismissed = false, words: [action, outcome] = ['Dismiss', 'Dismissed'] } = dismissal ?? {};

  return (
    <li class={isDismissed ? 'finding card dismissed' : 'finding card'} aria-current={isChosen}>
      {!isDismissed && head}
      {isDismissed ? (
        <p id={id} class="hint">
          <b>{outcome}:</b> {text}
        </p>
      ) : onChoose ? (
        <SentenceButton id={id} onChoose={onChoose}>
          {sentence}
        </SentenceButton>
      ) : (
        <p class="sentence">{sentence}</p>
      )}
      {!isDismissed && note && <p class="hint">{note}</p>}
      {!isDismissed && detail}
      <div key="foot" class="row">
        {!isDismissed && foot?.(id)}
        {dismissal && (
          <Button
            key="dismiss"
            look="quiet plain push"
            isToggle
            describedBy={id}
            onClick={() => dismissal.set(!isDismissed)}
          >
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
  /** Leaves out the reason, and in the popup the stamp, so that more findings are in view. */
  isBrief?: boolean;
}

export function ClaimNote({ claim: { kind, note, start, end }, text }: { claim: Claim; text: string }): VNode {
  return (
    <p class="claim">
      <span class="kind">{KINDS[kind].label}</span> <span class="spoken">“{text.slice(start, end)}”: </span>
      {note}
    </p>
  );
}

/** It leads with the kind and the note of the claim that the sentence is listed for. */
export function FindingCard({ finding, dateStyle, isBrief, ...item }: FindingProps): VNode {
  const { text, verdict, strong, writtenSource } = finding;
  const claims = shownClaims(finding);
  const isAside = isListedForAside(finding);
  const look = [verdict, strong && 'strong', writtenSource === 'history' && 'dated'].filter(Boolean).join(' ');
  return (
    <SentenceCard
      {...item}
      text={text}
      head={distinctNotes(claims).map((claim) => <ClaimNote key={claim.start} claim={claim} text={text} />)}
      sentence={<Marked text={text} marks={claims} />}
      note={!isBrief && furtherReason(finding)}
      foot={() =>
        !isAside && (
          <>
            <span class={`stamp ${look}`}>{stampOf(finding, dateStyle)}</span>
            <span class="hint sure">{likelihood(finding)}</span>
          </>
        )
      }
    />
  );
}

export function RewordCard({ finding, children, ...item }: FindingProps): VNode {
  const { text, rewrites, suggestions } = finding;
  return (
    <SentenceCard
      {...item}
      text={text}
      sentence={<Reworded text={text} rewrites={rewrites} doubts={suggestions} />}
      detail={<Suggestions text={text} suggestions={suggestions} />}
    >
      {children}
    </SentenceCard>
  );
}
