import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ClaimKind } from '../../../claims/kinds/index.ts';
import { hasKind } from '../../claims.ts';
import type { PageFinding } from '../../state.ts';
import { LongList } from '../controls/long-list.tsx';
import { FindingCard, RewordCard } from '../findings/finding.tsx';
import { type Group, groupFindings, holdPlaces, orderFor } from '../findings/groups.ts';
import { KindFilter } from '../findings/kind-filter.tsx';
import { EditBar, RevisionNote } from '../wiki/edit-bar.tsx';
import { HistoryBar } from '../wiki/history-bar.tsx';
import { WikiTools } from '../wiki/wiki-tools.tsx';
import { AsidesSwitch } from './asides-switch.tsx';
import { type TabProps, tell } from './use-tab.ts';

const open = (findings: PageFinding[]): PageFinding[] => findings.filter(({ dismissed }) => !dismissed);

/** One list at a time: the most pressing one, until the reader picks another or starts work in it. */
export function TabFindings({ tabId, state }: TabProps): VNode | null {
  const [picked, setPicked] = useState<{ list: Group['id']; kind: ClaimKind | null }>();
  const before = useRef<Group | null>(null);
  // A wiki's page hides some tags, which opening their list looks for.
  const groups = groupFindings(state.findings, state.page?.kind).filter(
    ({ id, findings }) => findings.length > 0 || id === picked?.list || (id === 'tagged' && state.tagging),
  );
  const group = groups.find(({ id }) => id === picked?.list) ?? groups[0];
  if (!group) return null;
  const held = holdPlaces(
    group.findings,
    before.current?.id === group.id ? before.current.findings : [],
    state.findings,
  );
  before.current = { ...group, findings: held };
  const kind = picked?.kind ?? null;
  const listed = orderFor(
    kind,
    held.filter((finding) => hasKind(finding, kind)),
  );

  const card = (finding: PageFinding): VNode => {
    const { id, dismissed } = finding;
    const item = {
      finding,
      isChosen: id === state.chosen,
      onChoose: () => tell(tabId, 'goTo', id),
      dismissal: { isDismissed: dismissed, set: (to: boolean) => tell(tabId, 'setDismissed', id, to) },
      children: <WikiTools tabId={tabId} state={state} finding={finding} />,
    };
    return group.id === 'reword' ? (
      <RewordCard key={id} {...item} />
    ) : (
      <FindingCard key={id} {...item} dateStyle={state.page?.dateStyle} isBrief={!item.isChosen} />
    );
  };

  return (
    <section class="stack lists" aria-label="Findings" onFocusIn={() => picked ?? setPicked({ list: group.id, kind })}>
      <RevisionNote tabId={tabId} state={state} />
      <HistoryBar tabId={tabId} state={state} />
      <div class="row">
        {groups.map(({ id, label, findings }) => (
          <button
            key={id}
            type="button"
            class="chip"
            aria-pressed={id === group.id}
            onClick={() => setPicked({ list: id, kind: null })}
          >
            {label} {open(findings).length.toLocaleString('en')}
          </button>
        ))}
      </div>
      {group.id !== 'reword' && (
        <KindFilter sentences={open(held)} kind={kind} onChange={(to) => setPicked({ list: group.id, kind: to })} />
      )}
      {(listed.length === 0 || group.about) && (
        <p class="hint">{listed.length === 0 ? 'This list is now empty.' : group.about}</p>
      )}
      {group.id === 'update' && <AsidesSwitch />}
      <LongList
        key={`${group.id} ${kind}`}
        label={group.label}
        items={listed}
        reach={listed.findIndex(({ id }) => id === state.chosen)}
      >
        {card}
      </LongList>
      <EditBar tabId={tabId} state={state} wantsTags={picked?.list === 'tagged'} />
    </section>
  );
}
