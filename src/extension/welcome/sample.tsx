import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Day, formatDate, localDay } from '../../calendar/index.ts';
import { LOOKS } from '../content/highlights/styles.ts';
import { FindingCard } from '../ui/findings/finding.tsx';
import { segments } from '../ui/findings/segments.ts';
import { useSettings } from '../ui/hooks/use-browser.ts';
import { useCheck } from '../ui/hooks/use-check.ts';
import { Timeline } from '../ui/timeline/index.tsx';

const WRITTEN = '2019-03-06';
const TEXT = [
  'Wexcombe’s harbour bridge was designed by Ada Thorne and opened in 1911.',
  'It is closed to traffic until Friday.',
  'Salt water corrodes iron far faster than fresh water does.',
  'The harbour trust will publish its report next month.',
  'A ferry carried people over the estuary for three centuries.',
  'Tickets for the boat currently cost £2.',
  'A new footbridge is scheduled to open in 2021.',
].join(' ');

/** Nothing here is staged: the sample goes through the same model and rules as any page. */
export function Sample(): VNode {
  const { sensitivity, highlightStyle } = useSettings();
  const [day, setDay] = useState<Day | null>(null);
  const [chosen, setChosen] = useState<string>();
  const settings = { today: day ?? localDay(new Date()), published: WRITTEN, sensitivity };
  const { check, error } = useCheck({ text: TEXT, format: 'text' }, settings);
  const sentences = check?.report.sentences ?? [];
  const marks = sentences.flatMap((finding, index) => {
    const span = check?.reading.spans[index];
    return span && finding.verdict === 'expired' ? [{ ...span, finding }] : [];
  });
  const looks = LOOKS[highlightStyle];
  const explained = sentences.find(({ text }) => text === chosen) ?? marks.at(-1)?.finding;

  return (
    <section class="card stack sample" aria-label="A live sample">
      <p class="hint">
        <b>A live sample</b>, written on {formatDate(WRITTEN)}. Point at a highlight, or drag the date below.
      </p>
      <p class="prose">
        {segments(TEXT, marks).map(({ text, mark }) => {
          if (!mark) return text;
          const { claims, strong } = mark.finding;
          const words = segments(
            text,
            claims.filter(({ main }) => main),
          );
          return (
            <mark key={text} style={looks.sentence} onPointerEnter={() => setChosen(text)}>
              {words.map((part) =>
                part.mark ? <span style={strong ? looks.strong : looks.words}>{part.text}</span> : part.text,
              )}
            </mark>
          );
        })}
      </p>
      <p class="problem" role="status">
        {error && `The sample could not be checked: ${error}`}
      </p>
      <div class="columns">
        {check ? (
          <Timeline
            expiries={sentences.flatMap(({ expiresOn }) => expiresOn ?? [])}
            written={WRITTEN}
            day={day}
            onChange={(to) => {
              setDay(to);
              setChosen(undefined);
            }}
          />
        ) : (
          !error && <p class="hint">Checking…</p>
        )}
        <ul aria-live="polite">{explained && <FindingCard finding={explained} />}</ul>
      </div>
    </section>
  );
}
