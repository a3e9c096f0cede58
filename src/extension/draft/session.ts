import browser from 'webextension-polyfill';
import { coalesce } from '../coalesce.ts';
import { askWorker } from '../messages.ts';
import type { SaveResult } from '../storage.ts';
import { History } from './history.ts';
import { BLANK, type Claim, claim, claimNew, listDrafts, removeDraft, type StoredDraft, storedDraft } from './store.ts';

/** `copy`: the text is a draft that another tab has open. `cleared`: its record was deleted elsewhere. */
export type Keeping = SaveResult | 'saving' | 'blank' | 'copy' | 'cleared';

/** The draft in this tab. Every change is stored at once, and the address names the draft, so a reload finds it. */
export class Session {
  id = '';
  history = new History(BLANK);
  keeping: Keeping = 'blank';
  onChange = (): void => {};
  #endings: (() => void)[] = [];

  get draft(): StoredDraft {
    return this.history.present;
  }

  /** Whether leaving now would lose words. */
  get isAtRisk(): boolean {
    return this.draft.text !== '' && this.keeping !== 'saved' && this.keeping !== 'copy';
  }

  /** Opens a selection, else the draft in the address, else the newest draft unless another tab has it. */
  async start(query: URLSearchParams): Promise<void> {
    const [selection, named] = [query.get('selection'), query.get('draft')];
    const text = selection && (await askWorker('takeSelection', selection));
    if (text) return this.begin({ text });
    const id = named ?? (await listDrafts())[0]?.id;
    const own = id ? await claim(id) : null;
    const draft = id && (named || own) ? await storedDraft(id).read() : BLANK;
    this.#take(own ?? (await claimNew()));
    this.history = new History(draft);
    if (draft.text) this.keeping = own ? 'saved' : 'copy';
    // A copy has no record until it is edited, so until then the address keeps naming the original.
    if (own) this.#showAddress();
  }

  /** Starts another draft, and leaves this one among the stored ones. If it isn't stored, Undo brings it back. */
  async begin(contents: Partial<StoredDraft>): Promise<void> {
    const fresh = await claimNew();
    while (this.keeping === 'saving') await this.#save();
    this.#take(fresh);
    if (this.isAtRisk) this.history.push({ ...BLANK, ...contents });
    else this.history = new History({ ...BLANK, ...contents });
    this.#changed();
  }

  edit(change: Partial<StoredDraft>, typedAt?: number): void {
    this.history.push({ ...this.draft, ...change }, typedAt);
    this.#changed();
  }

  travel(direction: 'undo' | 'redo'): void {
    this.history[direction]();
    this.#changed();
  }

  #take({ id, release }: Claim): void {
    for (const end of this.#endings) end();
    const stopWatching = storedDraft(id).watch(({ text }) => {
      if (text || this.keeping !== 'saved') return;
      this.keeping = 'cleared';
      this.onChange();
    });
    this.#endings = [stopWatching, release];
    this.id = id;
  }

  #showAddress(): void {
    const query = `?draft=${encodeURIComponent(this.id)}`;
    if (location.search !== query) window.history.replaceState(null, '', query);
  }

  #changed(): void {
    if (this.keeping !== 'private' && this.keeping !== 'failed') this.keeping = 'saving';
    void this.#save();
    this.onChange();
  }

  #save = coalesce(async () => {
    const { id, draft } = this;
    let result: Keeping = 'blank';
    if (draft.text) result = await storedDraft(id).write({ ...draft, savedAt: Date.now() });
    else if (!browser.extension.inIncognitoContext) await removeDraft(id);
    this.#showAddress();
    if (draft === this.draft) this.keeping = result;
    this.onChange();
  });
}
