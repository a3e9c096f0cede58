import { isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import type { ChangeSpec, EditorState, Extension, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { askWorker } from '../messages.ts';
import { createState, type Details, draftOf, type OpenDraft, remainsOfStory, setDetails } from './editor/state.ts';
import { Keeper, type Keeping, loadDraft } from './storing/keeper.ts';
import { type DraftLock, listDrafts, lockDraft, lockNewDraft, storedDraft } from './storing/store.ts';

interface LeftDraft {
  id: string;
  state: EditorState;
}

/** The draft in this tab. Every change is stored, and the address names the draft, so a reload finds it. */
export class Session {
  readonly view = new EditorView({ dispatchTransactions: (changes) => this.#apply(changes) });
  keeper!: Keeper;
  /** About the draft as it now is. It goes with the next change. */
  message = { text: '', isProblem: false };
  /** Whether the last change was a keystroke, which more may follow. */
  isTyping = false;
  onChange = async (): Promise<void> => {};
  #extensions: Extension = [];
  /** Undo and Redo go on past the ends of a draft's history, to the drafts that came before and after it. */
  #left: Record<'undo' | 'redo', LeftDraft[]> = { undo: [], redo: [] };

  get draft(): OpenDraft {
    return draftOf(this.view.state);
  }

  /** Whether leaving now would lose words. */
  get isAtRisk(): boolean {
    return this.draft.text !== '' && this.keeper.keeping !== 'saved' && this.keeper.keeping !== 'copy';
  }

  /** Opens a selection, else the draft in the address, else the newest draft unless another tab has it. */
  async start(query: URLSearchParams, extensions: Extension): Promise<void> {
    this.#extensions = extensions;
    const [selectionId, named] = [query.get('selection'), query.get('draft')];
    const selection = selectionId && (await askWorker('takeSelection', selectionId));
    if (selection) return this.#show(createState(selection, extensions), lockNewDraft());
    const id = named ?? (await listDrafts())[0]?.id;
    const own = id ? await lockDraft(id) : null;
    const loaded = id && (named || own) ? await loadDraft(id) : null;
    const keeping = loaded?.draft.text ? (own ? 'saved' : 'copy') : 'blank';
    this.#show(createState(loaded?.draft ?? {}, extensions), own ?? lockNewDraft(), keeping);
    if (loaded?.lostFile) this.say(`The browser no longer holds ${loaded.lostFile}, so this is its text alone.`, true);
  }

  /** Starts another draft, and leaves this one among the stored ones. */
  begin(contents: Partial<OpenDraft>): void {
    if (this.draft.text) this.#left.undo.push({ id: this.keeper.id, state: this.view.state });
    this.#left.redo = [];
    this.#show(createState(contents, this.#extensions), lockNewDraft());
  }

  /** One step for Undo. Places in the details are those after the changes. */
  edit(details: Partial<Details>, changes?: ChangeSpec): void {
    this.view.dispatch({ changes, effects: setDetails.of(details), annotations: isolateHistory.of('full') });
  }

  canTravel(direction: 'undo' | 'redo'): boolean {
    return (direction === 'undo' ? undoDepth : redoDepth)(this.view.state) > 0 || this.#left[direction].length > 0;
  }

  async travel(direction: 'undo' | 'redo'): Promise<void> {
    if ((direction === 'undo' ? undo : redo)(this.view)) return;
    const target = this.#left[direction].pop();
    if (!target) return;
    const [lock, { text }] = await Promise.all([lockDraft(target.id), storedDraft(target.id).read()]);
    // What another tab has made of it since is not ours to write over.
    const isOurs = !text || text === draftOf(target.state).text;
    if (!isOurs) lock?.release();
    this.#left[direction === 'undo' ? 'redo' : 'undo'].push({ id: this.keeper.id, state: this.view.state });
    this.#show(target.state, (isOurs && lock) || lockNewDraft());
    this.say(`This is the ${direction === 'undo' ? 'earlier' : 'later'} draft.`);
  }

  say(text: string, isProblem = false): void {
    this.message = { text, isProblem };
    void this.onChange();
  }

  /** Without `keeping`, the draft has yet to be stored. */
  #show(state: EditorState, lock: DraftLock, keeping?: Keeping): void {
    void this.keeper?.close();
    this.keeper = new Keeper(lock, keeping ?? 'blank', () => this.#kept());
    this.view.setState(state);
    this.isTyping = false;
    this.message = { text: '', isProblem: false };
    if (!keeping) this.keeper.keep(this.draft);
    this.#kept();
  }

  #kept(): void {
    const query = `?draft=${encodeURIComponent(this.keeper.id)}`;
    // A copy has no record until it is edited, so until then the address keeps naming the original.
    if (this.keeper.keeping !== 'copy' && location.search !== query) history.replaceState(null, '', query);
    void this.onChange();
  }

  #apply(changes: readonly Transaction[]): void {
    const [before, last] = [this.draft, changes.at(-1)];
    const remains = last ? remainsOfStory(last) : null;
    if (last && remains !== null) {
      const { text, format, file } = draftOf(last.state);
      this.begin(remains > 0 ? { text, format, file } : { text, format: file ? 'text' : format });
      this.view.dispatch({ selection: last.newSelection });
      this.say('This is a new draft. The one before it is under Drafts.');
      return;
    }
    this.view.update(changes);
    if (this.draft === before) return;
    this.isTyping = changes.some((change) => change.isUserEvent('input.type') || change.isUserEvent('delete'));
    this.keeper.keep(this.draft, this.isTyping);
    this.say('');
  }
}
