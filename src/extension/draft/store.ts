// Each draft is a record of its own, and only the tab that holds its lock writes to it. So no tab, file or selection
// can write over another's words.
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { OptionalDateSchema, type Stored, stored } from '../storage.ts';

const PREFIX = 'draft:';
/** After a reload, the page before may take a moment to let go. */
const HANDOVER_MS = 500;

const DraftSchema = v.object({
  text: v.string(),
  format: v.picklist(['text', 'markdown']),
  writtenOn: OptionalDateSchema,
  runsOn: OptionalDateSchema,
  /** The keys of the facts marked as checked and the rewrites skipped. */
  settled: v.array(v.string()),
  savedAt: v.number(),
});
export type StoredDraft = v.InferOutput<typeof DraftSchema>;

export const BLANK: StoredDraft = { text: '', format: 'text', writtenOn: null, runsOn: null, settled: [], savedAt: 0 };

export interface DraftEntry {
  id: string;
  draft: StoredDraft;
}

export function storedDraft(id: string): Stored<StoredDraft> {
  return stored(PREFIX + id, DraftSchema, BLANK);
}

export function removeDraft(id: string): Promise<void> {
  return browser.storage.local.remove(PREFIX + id);
}

/** Newest first. A private window has none, as it keeps apart from the others. */
export async function listDrafts(): Promise<DraftEntry[]> {
  if (browser.extension.inIncognitoContext) return [];
  const keys = Object.keys(await browser.storage.local.get(null)).filter((key) => key.startsWith(PREFIX));
  const ids = keys.map((key) => key.slice(PREFIX.length));
  const entries = await Promise.all(ids.map(async (id) => ({ id, draft: await storedDraft(id).read() })));
  return entries.filter(({ draft }) => draft.text).sort((a, b) => b.draft.savedAt - a.draft.savedAt);
}

/** Makes the draft this tab's and gives the way to let go, or null if another tab has it. The lock ends with the tab. */
export function claim(id: string): Promise<(() => void) | null> {
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    navigator.locks.request(PREFIX + id, { signal: AbortSignal.timeout(HANDOVER_MS) }, hold).catch(() => resolve(null));
  });
}
