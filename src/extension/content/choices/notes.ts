// The user's notes belong to a story, not to an address: a thread has many addresses, and a tab may swap its story.
// They are stored under one address, their home. A story with others also has a pointer, by stem and title, to that.
import { sharedStem, stemsOf, threadStem } from '../../address.ts';
import { oneAtATime } from '../../one-at-a-time.ts';
import type { TabState } from '../../state.ts';
import { NO_NOTES, type PageNotes, type Stored, storedHome, storedNotes } from '../../storage.ts';
import { isSameStory, type Story } from './story.ts';

interface Home {
  address: string;
  record: Stored<PageNotes>;
  value: PageNotes;
  /** Set when the value holds for this visit only. */
  unsaved: TabState['unsaved'];
  writing: number;
}

const isEmpty = ({ date, dismissed }: PageNotes): boolean => date === null && dismissed.length === 0;

export class Notes {
  #story: Story | null = null;
  #address = '';
  #stem: string | null = null;
  #home: Home | null = null;
  /** Every home opened on this visit, so that what could not be stored is there when its story comes back. */
  #homes = new Map<string, Home>();
  /** The story changed under an address that didn't, so the next address may be the new story's own. */
  #awaitsAddress = false;
  /** The pointer that the last change of address made. It was wrong if the story then changes too. */
  #guess: Stored<string | null> | null = null;
  #signal: AbortSignal;
  #onChange: () => void;

  constructor(signal: AbortSignal, onChange: () => void) {
    this.#signal = signal;
    this.#onChange = onChange;
  }

  get value(): PageNotes {
    return this.#home?.value ?? NO_NOTES;
  }

  get unsaved(): TabState['unsaved'] {
    return this.#home?.unsaved ?? null;
  }

  /** Takes each reading of the page. */
  read(story: Story, address: string): Promise<void> {
    return this.#inTurn(() => this.#read(story, address));
  }

  /** Takes a new address to be the same story's, until a reading shows otherwise. */
  move(address: string): Promise<void> {
    return this.#inTurn(() => this.#move(address));
  }

  #inTurn = oneAtATime((step: () => Promise<void>) => step());

  async #read(story: Story, address: string): Promise<void> {
    const before = this.#story;
    const isSame = before !== null && isSameStory(before, story);
    this.#story = story;
    if (isSame) return this.#move(address);
    this.#awaitsAddress = before !== null && address === this.#address && this.#home?.address === address;
    await this.#guess?.write(null);
    this.#guess = null;
    this.#stem = null;
    await this.#open(address);
  }

  async #move(address: string): Promise<void> {
    if (!this.#story) return;
    if (address === this.#address) return this.#refresh();
    const wasAwaited = this.#awaitsAddress;
    this.#awaitsAddress = false;
    this.#guess = null;
    if (!wasAwaited) this.#stem = sharedStem(this.#address, address);
    if (wasAwaited || isEmpty(this.value)) return this.#open(address);
    this.#address = address;
    this.#guess = await this.#point();
  }

  async write(value: PageNotes): Promise<void> {
    const home = this.#home;
    if (!home) return;
    this.#awaitsAddress = false;
    home.value = value;
    home.writing++;
    const result = await home.record.write(value);
    home.writing--;
    home.unsaved = result === 'saved' ? null : result;
    await this.#point();
  }

  async #open(address: string): Promise<void> {
    this.#address = address;
    if (this.#story?.kind === 'thread') this.#stem ??= threadStem(address);
    const pointers = stemsOf(address).map((stem) => storedHome(stem, this.#story?.title ?? null).read());
    const [own, pointed] = await Promise.all([storedNotes(address).read(), Promise.all(pointers)]);
    const home = (isEmpty(own) && pointed.find(Boolean)) || address;
    // A pointer that led here is the one to take away with the last note.
    if (home !== address) this.#stem = stemsOf(address)[pointed.indexOf(home)] ?? null;
    this.#home = this.#homes.get(home) ?? this.#watch(home);
    await this.#refresh();
    if (!isEmpty(this.value)) await this.#point();
  }

  /** In the back/forward cache, the page hears of no change. */
  async #refresh(): Promise<void> {
    const home = this.#home;
    const [before, value] = [home?.value, await home?.record.read()];
    if (home && value && home.value === before && !home.unsaved && home.writing === 0) home.value = value;
  }

  #watch(address: string): Home {
    const home: Home = { address, record: storedNotes(address), value: NO_NOTES, unsaved: null, writing: 0 };
    const stop = home.record.watch((value) => {
      // The echo of our own write could undo a later one.
      if (home.writing > 0) return;
      home.value = value;
      this.#onChange();
    });
    this.#signal.addEventListener('abort', stop);
    this.#homes.set(address, home);
    return home;
  }

  /** Makes the pointer agree with the notes, and gives it if it changed. With no notes, nothing is left behind. */
  async #point(): Promise<Stored<string | null> | null> {
    if (!this.#stem || !this.#home) return null;
    const pointer = storedHome(this.#stem, this.#story?.title ?? null);
    const home = isEmpty(this.value) ? null : this.#home.address;
    if ((await pointer.read()) === home) return null;
    await pointer.write(home);
    return pointer;
  }
}
