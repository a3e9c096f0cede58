// What the wiki says of a finding: its tags, its source and its history.
import type { ComponentChildren, VNode } from 'preact';
import { type DateStyle, formatDate } from '../../../calendar/index.ts';
import type { Finding } from '../../../engine/findings.ts';
import { describeAnswer } from '../../../wikipedia/answers.ts';
import { describeTag } from '../../../wikipedia/tags.ts';
import type { Answer } from '../../../wikipedia/types.ts';

export function Away({ url, children }: { url: string; children: ComponentChildren }): VNode {
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Marks({ finding: { tags, wiki }, dateStyle }: { finding: Finding; dateStyle: DateStyle }): VNode {
  const { citedOn, citedUrl } = wiki ?? {};
  return (
    <>
      {tags && <p class="found">Tagged: {tags.map((tag) => describeTag(tag, dateStyle)).join(', ')}</p>}
      {(citedOn || citedUrl) && (
        <p class="hint cited">
          Source: {citedOn ? formatDate(citedOn, dateStyle) : 'no date'}
          {citedUrl && ' · '}
          {citedUrl && <Away url={citedUrl}>{new URL(citedUrl).hostname.replace(/^www\./, '')}</Away>}
        </p>
      )}
    </>
  );
}

export function Found({ answer, dateStyle }: { answer: Answer; dateStyle: DateStyle }): VNode {
  const isEdit = answer.kind === 'added' || answer.kind === 'changed' || answer.kind === 'reworded';
  return (
    <>
      {describeAnswer(answer, dateStyle)}{' '}
      {'url' in answer && <Away url={answer.url}>{isEdit ? 'See the edit' : 'See that revision'}</Away>}{' '}
      {answer.kind === 'reworded' && <Away url={answer.similarSince.url}>See the earlier wording</Away>}
    </>
  );
}
