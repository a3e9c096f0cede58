import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatDate } from '../../../calendar/index.ts';
import type { Report } from '../../../expiry/types.ts';
import { fetchReport } from '../../transfer.ts';
import { ExportMenu } from '../controls/export-menu.tsx';
import { Icon } from '../controls/icon.tsx';
import { Button } from '../controls/index.tsx';
import { SiteSwitch } from '../controls/site-switch.tsx';
import { PageDate } from '../dates/page-date.tsx';
import { TabFindings } from './findings.tsx';
import { Summary } from './summary.tsx';
import { TabTimeline } from './timeline.tsx';
import { UnreadNotice } from './unread.tsx';
import { type TabProps, tell } from './use-tab.ts';

const UNSAVED = {
  private: 'Nothing is stored from a private window, so your changes last for this visit only.',
  failed: 'Your change could not be stored, so it lasts for this visit only. The extension’s storage may be full.',
};

/** Brings a finding into view when it is chosen. One that a drag of the timeline merely brings back stays put. */
function useChosenInView(chosen: string | null): void {
  const last = useRef(chosen);
  useLayoutEffect(() => {
    if (chosen === null || chosen === last.current) return;
    last.current = chosen;
    document.querySelector('.finding[aria-current="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [chosen]);
}

/** A check that is under way or done. The popup keeps the timeline folded away until it is asked for. */
export function TabReport({ tabId, state, isRoomy }: TabProps & { isRoomy: boolean }): VNode {
  const { page, findings, chosenDay, unsaved } = state;
  const [showsTimeline, setShowsTimeline] = useState(isRoomy || chosenDay !== null);
  useChosenInView(state.chosen);
  const isDone = state.status === 'done';
  const hasTimeline = isDone && (chosenDay !== null || state.expiries.length > 0);

  const getReport = async (): Promise<Report | null> => {
    const report = await fetchReport((from) => tell(tabId, 'getReportPart', from));
    const dismissed = new Set(findings.filter((finding) => finding.dismissed).map(({ text }) => text));
    return (
      report && {
        ...report,
        sentences: report.sentences.map((one) => ({ ...one, dismissed: dismissed.has(one.text) })),
      }
    );
  };

  return (
    <>
      <main>
        <div class="stack overview">
          <Summary state={state} />
          <UnreadNotice tabId={tabId} state={state} />
          {page && (
            <PageDate
              page={page}
              isUsersOwn={state.userDate !== null}
              onChange={(date) => tell(tabId, 'setPageDate', date)}
            />
          )}
          {hasTimeline && showsTimeline && <TabTimeline tabId={tabId} state={state} />}
          <p class="callout" role="status">
            {unsaved && UNSAVED[unsaved]}
          </p>
          {chosenDay && !showsTimeline && (
            <p class="callout">Checked for {formatDate(chosenDay, page?.dateStyle)}, not today.</p>
          )}
        </div>
        {/* A new date sorts the findings afresh, so the most pressing list comes to the front again. */}
        <TabFindings key={state.userDate} tabId={tabId} state={state} />
        {isDone && findings.length === 0 && !page?.unread && (
          <p class="hint all-clear">
            <Icon name="check" />
            None of the sentences read looks likely to expire.
          </p>
        )}
      </main>
      <footer class="row">
        {page?.url && <SiteSwitch url={page.url} />}
        <span class="push" />
        {hasTimeline && !isRoomy && (
          <button
            type="button"
            class="button quiet"
            aria-expanded={showsTimeline}
            onClick={() => {
              setShowsTimeline(!showsTimeline);
              scrollTo(0, 0);
            }}
          >
            <Icon name="timeline" />
            Timeline
          </button>
        )}
        {isDone && <ExportMenu look="quiet" getReport={getReport} />}
        <Button look="quiet" onClick={() => tell(tabId, 'clear')}>
          Clear<span class="spoken"> the highlights</span>
        </Button>
      </footer>
    </>
  );
}
