// Each draft is a record of its own, and only the tab that holds its lock writes to it. So no tab, file or selection
// can write over another's words.
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { FILE_FORMATS } from '../../../formats/file-format.ts';
import { OptionalDateSchema, type Stored, stored } from '../../storage.ts';
import { SETTLEMENTS } from '../editor/settled.ts';
import { removeFile } from './files.ts';

const PREFIX = 'draft:';
/** After a reload, the page before may take a moment to let go. */
const HANDOVER_MS = 800;

const ALWAYS_STORED = {
  text: v.string(),
  format: v.picklist(FILE_FORMATS),
  writtenOn: OptionalDateSchema,
  runsOn: OptionalDateSchema,
  savedAt: v.number(),
};

const DraftSchema = v.object({
  ...ALWAYS_STORED,
  fileName: v.nullable(v.string()),
  /** Null leaves it to the text's own spelling. */
  dateStyle: v.nullable(v.picklist(['day-first', 'month-first'])),
  settled: v.array(v.object({ start: v.number(), end: v.number(), as: v.picklist(SETTLEMENTS) })),
  /** The settings of the check for which the `reviewed` marks hold. */
  reviewedFor: v.string(),
  /** Version 1's ticks and skips, until a check has found their places. */
  oldKeys: v.array(v.string()),
});
export type StoredDraft = v.InferOutput<typeof DraftSchema>;

export const BLANK: StoredDraft = {
  text: '',
  format: 'text',
  writtenOn: null,
  runsOn: null,
  savedAt: 0,
  fileName: null,
  dateStyle: null,
  settled: [],
  reviewedFor: '',
  oldKeys: [],
};

const Version1 = v.pipe(
  v.object({ ...ALWAYS_STORED, settled: v.array(v.string()) }),
  v.transform(({ settled, ...rest }): StoredDraft => ({ ...BLANK, ...rest, oldKeys: settled })),
);

export interface DraftEntry {
  id: string;
  draft: StoredDraft;
}

export function storedDraft(id: string): Stored<StoredDraft> {
  return stored(PREFIX + id, DraftSchema, BLANK, [Version1]);
}

export async function removeDraft(id: string): Promise<void> {
  await Promise.all([browser.storage.local.remove(PREFIX + id), removeFile(id)]);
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
export interface DraftLock {
  id: string;
  release(): void;
}

/** Null if another tab has the draft. */
export function lockDraft(id: string): Promise<DraftLock | null> {
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((release) => resolve({ id, release }));
    navigator.locks.request(PREFIX + id, { signal: AbortSignal.timeout(HANDOVER_MS) }, hold).catch(() => resolve(null));
  });
}

/** No other tab knows the id, so there is no need to wait for its lock. */
export function lockNewDraft(): DraftLock {
  const id = crypto.randomUUID();
  const lock = lockDraft(id);
  return { id, release: () => void lock.then((held) => held?.release()) };
}
