const DEPTH = 200;
const TYPING_PAUSE_MS = 1000;

/** Undo and redo for typing and accepted rewrites alike, so undoing a rewrite never drops what was typed after it. */
export class History<State> {
  present: State;
  /** When the last change was made, if it was typing. */
  typedAt: number | undefined;
  #past: State[] = [];
  #future: State[] = [];

  constructor(present: State) {
    this.present = present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A run of typing is one step. */
  push(next: State, typedAt?: number): void {
    const isSameRun = typedAt !== undefined && this.typedAt !== undefined && typedAt - this.typedAt < TYPING_PAUSE_MS;
    if (!isSameRun) this.#past = [...this.#past.slice(1 - DEPTH), this.present];
    this.#future = [];
    this.present = next;
    this.typedAt = typedAt;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: State[], to: State[]): void {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    this.present = state;
    this.typedAt = undefined;
  }
}
