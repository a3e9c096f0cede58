import browser from 'webextension-polyfill';
import { coalesce } from '../../coalesce.ts';
import type { SaveResult } from '../../storage.ts';
import type { OpenDraft } from '../editor/state.ts';
import { readFile, writeFile } from './files.ts';
import { type DraftLock, removeDraft, storedDraft } from './store.ts';

/** `copy`: the text is a draft that another tab has open. `cleared`: its record was deleted elsewhere. */
export type Keeping = SaveResult | 'saving' | 'blank' | 'copy' | 'cleared';

/** If the browser has dropped the draft's file, its words still open, as text. */
export async function loadDraft(id: string): Promise<{ draft: OpenDraft; lostFile: string | null }> {
  const { fileName, savedAt: _, ...draft } = await storedDraft(id).read();
  if (fileName === null) return { draft, lostFile: null };
  const bytes = await readFile(id).catch(() => undefined);
  if (bytes) return { draft: { ...draft, file: { name: fileName, bytes } }, lostFile: null };
  return { draft: { ...draft, format: draft.format === 'markdown' ? 'markdown' : 'text' }, lostFile: fileName };
}

/** Never throws. The file goes first, so that no record names one that isn't there. */
export async function storeDraft(id: string, { file, ...draft }: OpenDraft, hasFile = false): Promise<SaveResult> {
  if (browser.extension.inIncognitoContext) return 'private';
  try {
    if (draft.text && file && !hasFile) await writeFile(id, file.bytes);
    if (!draft.text) await removeDraft(id);
    else return await storedDraft(id).write({ ...draft, fileName: file?.name ?? null, savedAt: Date.now() });
    return 'saved';
  } catch {
    return 'failed';
  }
}

/** Keystrokes within this time share one write, as each write copies the whole draft. */
const TYPING_MS = 400;

/** Stores each change to one draft, and knows how that went. */
export class Keeper {
  readonly id: string;
  keeping: Keeping;
  #latest: OpenDraft | null = null;
  #hasFile: boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #onChange: () => void;
  #endings: (() => void)[];

  constructor({ id, release }: DraftLock, keeping: Keeping, onChange: () => void) {
    this.id = id;
    this.keeping = keeping;
    this.#hasFile = keeping === 'saved';
    this.#onChange = onChange;
    const stopWatching = storedDraft(id).watch(({ text }) => {
      if (text) return;
      this.#hasFile = false;
      if (this.keeping === 'saved') this.keeping = 'cleared';
      onChange();
    });
    this.#endings = [stopWatching, release];
  }

  keep(draft: OpenDraft, isTyping = false): void {
    this.#latest = draft;
    if (this.keeping !== 'private' && this.keeping !== 'failed') this.keeping = 'saving';
    if (isTyping) this.#timer ??= setTimeout(this.#save, TYPING_MS);
    else void this.#save();
  }

  /** Lets go of the draft once its last change is stored. */
  async close(): Promise<void> {
    if (this.keeping === 'saving' || this.#timer) await this.#save();
    for (const end of this.#endings) end();
  }

  #save = coalesce(async () => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const draft = this.#latest;
    if (!draft) return;
    const result = await storeDraft(this.id, draft, this.#hasFile);
    this.#hasFile = result === 'saved' && draft.text !== '';
    if (draft === this.#latest) this.keeping = draft.text ? result : 'blank';
    this.#onChange();
  });
}
