import { isHighlighted } from '../../../engine/findings.ts';
import { pageAddress } from '../../address.ts';
import { isOrphaned } from '../../messages.ts';
import { summarise } from '../../wording.ts';
import { Card } from '../card/card.ts';
import { DayBanner } from '../card/day-banner.ts';
import { watchPointing } from '../card/pointing.ts';
import type { Check } from '../check/check.ts';
import { onFrameLoad, Painters } from '../highlights/frames.ts';
import { type Mark, markChosen } from '../highlights/marks.ts';
import { ChangeWatcher } from './changes.ts';
import { elementOf, firstVisible, reveal } from './viewport.ts';

/** All that a check shows on the page. It keeps nothing of the check's state, and draws itself from that afresh. */
export class View {
  #holders = new Set<Element | null>();
  #painter = new Painters();
  #watched = new WeakSet<Document>();
  #watchPointing: (view: Window) => void;
  #check: Check;
  #card: Card;
  #banner: DayBanner;
  #changes: ChangeWatcher;

  constructor(check: Check, onOrphaned: () => void) {
    const { signal } = check;
    this.#check = check;
    this.#card = new Card(check);
    this.#banner = new DayBanner(signal, () => check.choices.setDay(null));
    this.#changes = new ChangeWatcher(signal, {
      holdsHighlight: (element) => this.#holders.has(element),
      reread: () => this.#reread(),
    });
    this.#watchPointing = watchPointing(signal, this.#card, () => this.#targets());
    this.#watch(document);
    signal.addEventListener('abort', () => this.#painter.erase());
    // Nothing tells a content script that its extension has gone, so it looks when the user next acts.
    for (const type of ['pointerover', 'keydown', 'visibilitychange']) {
      document.addEventListener(type, () => isOrphaned() && onOrphaned(), { signal, capture: true, passive: true });
    }
  }

  show(): void {
    const { result } = this.#check;
    const { chosen, chosenDay, page } = this.#check.state();
    this.#holders = new Set(this.#targets().map(({ range }) => elementOf(range.commonAncestorContainer)));
    if (result) {
      for (const shown of result.pass.reading.documents) this.#watch(shown);
      this.#painter.paint(
        result.pass.reading.documents,
        { ...result.marks.ranges, ...markChosen(result, this.#check.find(chosen)) },
        result.inputs.settings.highlightStyle,
      );
    } else {
      this.#painter.erase();
    }
    for (const root of this.#painter.roots) this.#changes.observe(root);
    this.#card.update();
    this.#banner.show(chosenDay, page?.dateStyle);
  }

  /** The page has replaced its address. Only a new reading can tell whether it has replaced its story too. */
  followAddress(): void {
    void this.#check.choices.notes.move(pageAddress(location.href));
    this.#changes.suspect();
  }

  goTo(id: string): void {
    const range = this.#rangeOf(id);
    if (!range) return;
    this.#card.hide();
    reveal(range);
    this.#check.choose(id);
  }

  async announce(): Promise<void> {
    await this.#check.finished;
    if (!this.#check.signal.aborted) this.#card.say(summarise(this.#check.state()));
  }

  /** Goes round the highlights, starting from the last one gone to or else from the part of the page in view. */
  async step(direction: 1 | -1): Promise<void> {
    if (!this.#check.findings.some(isHighlighted)) await this.#check.finished;
    const marks = this.#targets().filter(({ finding }) => isHighlighted(finding));
    const from = this.#check.find(this.#check.cursor)?.index;
    const before =
      from === undefined
        ? firstVisible(marks.length, (place) => marks[place]?.range ?? null)
        : marks.filter(({ finding }) => finding.index < from + Math.max(0, direction)).length;
    const mark = marks[(before + Math.min(0, direction) + marks.length) % marks.length];
    if (!mark || this.#check.signal.aborted) return this.announce();
    this.goTo(mark.finding.id);
    this.#card.focusOn(mark.finding.id);
  }

  #watch(shown: Document): void {
    if (!shown.defaultView || this.#watched.has(shown)) return;
    this.#watched.add(shown);
    this.#watchPointing(shown.defaultView);
    this.#card.watch(shown.defaultView);
    onFrameLoad(shown, this.#check.signal, () => this.#changes.suspect());
  }

  #targets(): Mark[] {
    return this.#check.result?.marks.targets ?? [];
  }

  #rangeOf(id: string | null): Range | null | undefined {
    const finding = this.#check.find(id);
    return finding && this.#check.pass?.rangeOf(finding.index);
  }

  async #reread(): Promise<boolean> {
    const before = this.#check.pass?.texts.join('\n');
    const wasSpoilt = this.#targets().some(({ range }) => range.collapsed);
    await this.#check.read();
    return wasSpoilt || before !== this.#check.pass?.texts.join('\n');
  }
}
