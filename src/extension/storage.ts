// All that the extension stores. Each record has a version and is validated when read.
import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { isPartialDate } from '../calendar/index.ts';
import { SENSITIVITIES } from '../expiry/types.ts';
import { isOrphaned } from './messages.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { automaticSites, removeSites } from './sites.ts';

export type SaveResult = 'saved' | 'private' | 'failed';

export interface Stored<Value> {
  /** Gives the defaults if the record is missing or can't be read. */
  read(): Promise<Value>;
  /** Never throws. After a failure, such as full storage, the old record is still there. */
  write(value: Value): Promise<SaveResult>;
  /** Hears changes made anywhere in the extension. Returns the way to stop. */
  watch(listener: (value: Value) => void): () => void;
}

type Schema<Value> = v.GenericSchema<unknown, Value>;

/** `earlier` reads the record's earlier versions, from 1 on, into today's shape. */
export function stored<Value>(
  key: string,
  schema: Schema<Value>,
  defaults: Value,
  earlier: Schema<Value>[] = [],
): Stored<Value> {
  const versions = [...earlier, schema];
  const record = v.union(versions.map((value, index) => v.object({ version: v.literal(index + 1), value })));
  const fetchRaw = async (): Promise<unknown> => (await browser.storage.local.get(key))[key];
  const parse = (raw: unknown): Value => {
    const result = v.safeParse(record, raw);
    return result.success ? result.output.value : defaults;
  };

  return {
    read: () => fetchRaw().then(parse, () => defaults),
    write: oneAtATime(async (value: Value): Promise<SaveResult> => {
      if (browser.extension.inIncognitoContext) return 'private';
      try {
        const old = await fetchRaw();
        // A damaged record, or a later version's, is set aside rather than lost.
        if (old !== undefined && !v.is(record, old)) await browser.storage.local.set({ [`unreadable:${key}`]: old });
        // A page whose last note was undone leaves no trace.
        if (JSON.stringify(value) === JSON.stringify(defaults)) await browser.storage.local.remove(key);
        else await browser.storage.local.set({ [key]: { version: versions.length, value } });
        return 'saved';
      } catch {
        return 'failed';
      }
    }),
    watch(listener) {
      const hear = (changes: Record<string, { newValue?: unknown }>): void => {
        if (changes[key]) listener(parse(changes[key].newValue));
      };
      browser.storage.local.onChanged.addListener(hear);
      return () => {
        if (!isOrphaned()) browser.storage.local.onChanged.removeListener(hear);
      };
    },
  };
}

export const HIGHLIGHT_STYLES = ['tint', 'underline', 'contrast'] as const;
export type HighlightStyle = (typeof HIGHLIGHT_STYLES)[number];

const SettingsSchema = v.object({
  sensitivity: v.picklist(SENSITIVITIES),
  highlightStyle: v.picklist(HIGHLIGHT_STYLES),
  /** Whether titles, ages and figures in passing are painted as well as listed. */
  paintsAsides: v.optional(v.boolean(), false),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;
export const DEFAULT_SETTINGS: Settings = { sensitivity: 'balanced', highlightStyle: 'tint', paintsAsides: false };
export const storedSettings = stored('settings', SettingsSchema, DEFAULT_SETTINGS);

export const OptionalDateSchema = v.nullable(v.pipe(v.string(), v.check(isPartialDate)));

const PageNotesSchema = v.object({ date: OptionalDateSchema, dismissed: v.array(v.string()) });
/** What the user has said about one page: its date, and the text of the sentences dismissed. */
export type PageNotes = v.InferOutput<typeof PageNotesSchema>;
export const NO_NOTES: PageNotes = { date: null, dismissed: [] };

export function storedNotes(address: string): Stored<PageNotes> {
  return stored(`page:${address}`, PageNotesSchema, NO_NOTES);
}

/** For a story with many addresses, which share a stem: the one that its notes are under. */
export function storedHome(stem: string, title: string | null): Stored<string | null> {
  return stored(`story:${stem} ${title ?? ''}`, v.nullable(v.string()), null);
}

export async function clearAllData(): Promise<void> {
  await browser.storage.local.clear();
  await browser.storage.session.clear();
  await removeSites(await automaticSites());
}
