import { type Day, isDay, isPartialDate, type PartialDate } from '../../../calendar/index.ts';
import { InputError } from '../../../limits.ts';
import type { WikiTag, Written } from '../../../page/types.ts';
import type { TabState } from '../../state.ts';
import { DEFAULT_SETTINGS, type PageNotes, type Settings, storedSettings } from '../../storage.ts';
import { Notes } from './notes.ts';

/** The user's choices at one moment. */
export interface Inputs {
  settings: Settings;
  notes: PageNotes;
  unsaved: TabState['unsaved'];
  day: Day | null;
  history: ReadonlyMap<string, Written>;
  wikiTags: ReadonlyMap<string, WikiTag[]>;
}

/** All that the user has chosen for one check. What can't be stored still holds for this visit. */
export class Choices {
  readonly notes: Notes;
  #settings = DEFAULT_SETTINGS;
  #day: Day | null = null;
  #history = new Map<string, Written>();
  #wikiTags: Inputs['wikiTags'] = new Map();
  #onChange: () => Promise<void>;

  constructor(signal: AbortSignal, onChange: () => Promise<void>) {
    this.#onChange = onChange;
    this.notes = new Notes(signal, onChange);
    const stop = storedSettings.watch((settings) => {
      this.#settings = settings;
      void onChange();
    });
    signal.addEventListener('abort', stop);
  }

  async loadSettings(): Promise<void> {
    this.#settings = await storedSettings.read();
  }

  inputs(): Inputs {
    const { value: notes, unsaved } = this.notes;
    return {
      settings: this.#settings,
      notes,
      unsaved,
      day: this.#day,
      history: this.#history,
      wikiTags: this.#wikiTags,
    };
  }

  async setDay(day: Day | null): Promise<void> {
    if (day !== null && !isDay(day)) throw new InputError(`“${day}” is not a day.`);
    this.#day = day;
    await this.#onChange();
  }

  async setPageDate(date: PartialDate | null): Promise<void> {
    if (date !== null && !isPartialDate(date)) throw new InputError(`“${date}” is not a date.`);
    await this.#save({ ...this.notes.value, date });
  }

  setDismissed(text: string, isDismissed: boolean): Promise<void> {
    const others = this.notes.value.dismissed.filter((other) => other !== text);
    return this.#save({ ...this.notes.value, dismissed: isDismissed ? [...others, text] : others });
  }

  /** Adds what a wiki's history says of when sentences were written, by their text. */
  addHistory(written: Iterable<readonly [string, Written]>): Promise<void> {
    this.#history = new Map([...this.#history, ...written]);
    return this.#onChange();
  }

  setWikiTags(tags: Inputs['wikiTags']): Promise<void> {
    this.#wikiTags = tags;
    return this.#onChange();
  }

  async #save(notes: PageNotes): Promise<void> {
    await this.notes.write(notes);
    await this.#onChange();
  }
}
