import { useLayoutEffect, useState } from 'preact/hooks';
import type { TabState } from '../../state.ts';
import type { Group } from '../groups.ts';

/**
 * An answer from the history changes a finding's verdict, and would whisk it off to another list before it is read.
 * A held list keeps its members and their order, with their new verdicts, until the reader turns to something else.
 */
export function useHeldGroup(state: TabState): [Group | undefined, (group?: Group) => void] {
  const [held, hold] = useState<Group>();
  const isSearchingAll = state.history?.running?.index === null;
  useLayoutEffect(() => hold(undefined), [state.chosenDay, state.userDate, state.progress.total, isSearchingAll]);
  if (!held) return [undefined, hold];
  const latest = new Map(state.findings.map((finding) => [finding.index, finding]));
  return [{ ...held, findings: held.findings.flatMap(({ index }) => latest.get(index) ?? []) }, hold];
}
