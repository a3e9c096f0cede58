import { type Day, isDay, isPartialDate, localDay, type PartialDate } from '../../calendar/index.ts';
import type { CheckSettings } from '../../expiry/types.ts';
import { InputError } from '../../limits.ts';
import type { Written } from '../../page/types.ts';
import type { TabState } from '../state.ts';
import { DEFAULT_SETTINGS, NO_NOTES, type PageNotes, storedNotes, storedSettings } from '../storage.ts';

/** All that the user has chosen for one check. What can't be stored still holds for this visit. */
export class Choices {
  settings = DEFAULT_SETTINGS;
  notes = NO_NOTES;
  day: Day | null = null;
  unsaved: TabState['unsaved'] = null;
  #history = new Map<string, Written>();
  #stored = storedNotes(location.href);
  #writing = 0;
  #onChange: () => Promise<void>;

  constructor(signal: AbortSignal, onChange: () => Promise<void>) {
    this.#onChange = onChange;
    const stops = [
      storedSettings.watch((settings) => {
        this.settings = settings;
        void onChange();
      }),
      this.#stored.watch((notes) => {
        // The echo of our own write could undo a later one.
        if (this.#writing > 0) return;
        this.notes = notes;
        void onChange();
      }),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
  }

  async load(): Promise<void> {
    const [settings, notes] = await Promise.all([storedSettings.read(), this.#stored.read()]);
    this.settings = settings;
    if (!this.unsaved && this.#writing === 0) this.notes = notes;
  }

  checkSettings(): CheckSettings {
    return {
      today: this.day ?? localDay(new Date()),
      sensitivity: this.settings.sensitivity,
      published: this.notes.date ?? undefined,
      history: this.#history,
    };
  }

  async setDay(day: Day | null): Promise<void> {
    if (day !== null && !isDay(day)) throw new InputError(`“${day}” is not a day.`);
    this.day = day;
    await this.#onChange();
  }

  async setPageDate(date: PartialDate | null): Promise<void> {
    if (date !== null && !isPartialDate(date)) throw new InputError(`“${date}” is not a date.`);
    await this.#save({ ...this.notes, date });
  }

  setDismissed(text: string, isDismissed: boolean): Promise<void> {
    const others = this.notes.dismissed.filter((other) => other !== text);
    return this.#save({ ...this.notes, dismissed: isDismissed ? [...others, text] : others });
  }

  /** Adds what a wiki's history says of when sentences were written, by their text. */
  addHistory(written: Iterable<readonly [string, Written]>): Promise<void> {
    this.#history = new Map([...this.#history, ...written]);
    return this.#onChange();
  }

  async #save(notes: PageNotes): Promise<void> {
    this.notes = notes;
    this.#writing++;
    const result = await this.#stored.write(notes);
    this.#writing--;
    this.unsaved = result === 'saved' ? null : result;
    await this.#onChange();
  }
}
