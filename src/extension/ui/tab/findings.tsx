import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { PageFinding } from '../../state.ts';
import { LongList } from '../controls/long-list.tsx';
import { FindingCard, SentenceCard } from '../findings/finding.tsx';
import { type Group, groupFindings, holdPlaces } from '../findings/groups.ts';
import { Reworded } from '../findings/sentence.tsx';
import { HistoryBar } from '../wiki/history-bar.tsx';
import { WikiTools } from '../wiki/wiki-tools.tsx';
import { type TabProps, tell } from './use-tab.ts';

/** One list at a time: the most pressing one, until the reader picks another or starts work in it. */
export function TabFindings({ tabId, state }: TabProps): VNode | null {
  const [picked, setPicked] = useState<Group['id']>();
  const before = useRef<Group | null>(null);
  const groups = groupFindings(state.findings).filter(({ id, findings }) => findings.length > 0 || id === picked);
  const group = groups.find(({ id }) => id === picked) ?? groups[0];
  if (!group) return null;
  const listed = holdPlaces(
    group.findings,
    before.current?.id === group.id ? before.current.findings : [],
    state.findings,
  );
  before.current = { ...group, findings: listed };

  const card = (finding: PageFinding): VNode => {
    const { id, text, rewrites, dismissed } = finding;
    const item = {
      isChosen: id === state.chosen,
      onChoose: () => tell(tabId, 'goTo', id),
      dismissal: { isDismissed: dismissed, set: (to: boolean) => tell(tabId, 'setDismissed', id, to) },
      children: <WikiTools tabId={tabId} state={state} finding={finding} />,
    };
    return group.id === 'reword' ? (
      <SentenceCard key={id} {...item} text={text} sentence={<Reworded text={text} rewrites={rewrites} />} />
    ) : (
      <FindingCard key={id} {...item} finding={finding} dateStyle={state.page?.dateStyle} />
    );
  };

  return (
    <section class="stack lists" aria-label="Findings" onFocusIn={() => setPicked(group.id)}>
      <HistoryBar tabId={tabId} state={state} />
      <div class="row">
        {groups.map(({ id, label, findings }) => (
          <button key={id} type="button" class="chip" aria-pressed={id === group.id} onClick={() => setPicked(id)}>
            {label} {findings.filter(({ dismissed }) => !dismissed).length}
          </button>
        ))}
      </div>
      {(listed.length === 0 || group.about) && (
        <p class="hint">{listed.length === 0 ? 'This list is now empty.' : group.about}</p>
      )}
      <LongList
        key={group.id}
        label={group.label}
        items={listed}
        reach={listed.findIndex(({ id }) => id === state.chosen)}
      >
        {card}
      </LongList>
    </section>
  );
}
