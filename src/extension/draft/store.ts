// Each draft is a record of its own, and only the tab that holds its lock writes to it. So no tab, file or selection
// can write over another's words.
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { OptionalDateSchema, type Stored, stored } from '../storage.ts';

const PREFIX = 'draft:';
/** After a reload, the page before may take a moment to let go. */
const HANDOVER_MS = 800;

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

/** The right to write a draft. It ends with the tab, even in a crash. */
export interface Claim {
  id: string;
  release(): void;
}

function lock(id: string, options: LockOptions): Promise<Claim> {
  return new Promise((resolve, reject) => {
    const hold = (): Promise<void> => new Promise((release) => resolve({ id, release }));
    navigator.locks.request(PREFIX + id, options, hold).catch(reject);
  });
}

/** Null if another tab has the draft. */
export function claim(id: string): Promise<Claim | null> {
  return lock(id, { signal: AbortSignal.timeout(HANDOVER_MS) }).catch(() => null);
}

export function claimNew(): Promise<Claim> {
  return lock(crypto.randomUUID(), {});
}
