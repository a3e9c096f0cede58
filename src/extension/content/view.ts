import { type Finding, isHighlighted } from '../../engine/findings.ts';
import { isOrphaned } from '../messages.ts';
import { summarise } from '../wording.ts';
import { Card } from './card.ts';
import { Changes } from './changes.ts';
import type { Check } from './check.ts';
import { Painter } from './painter.ts';
import { watchPointing } from './pointing.ts';
import { elementOf, firstVisible, reveal } from './viewport.ts';

/** A finding with its place on the page. */
export interface Mark {
  finding: Finding;
  range: Range;
}

/** All that a check shows on the page: highlights, the card and the way from one finding to the next. */
export class View {
  /** The index of the sentence last gone to. */
  chosen: number | null = null;
  #chosenText: string | undefined;
  #marks: Mark[] = [];
  #holders = new Set<Element | null>();
  #painter = new Painter();
  #check: Check;
  #card: Card;
  #changes: Changes;
  #onChange: () => void;

  constructor(check: Check, onChange: () => void, onOrphaned: () => void) {
    const { signal } = check;
    this.#check = check;
    this.#onChange = onChange;
    this.#card = new Card(signal, async ({ text }, dismissed) => {
      await check.choices.setDismissed(text, dismissed);
      return check.choices.unsaved === null;
    });
    this.#changes = new Changes(signal, {
      holdsHighlight: (element) => this.#holders.has(element),
      reread: () => this.#reread(),
    });
    watchPointing(signal, this.#card, () => this.#marks);
    signal.addEventListener('abort', () => this.#painter.erase());
    // Nothing tells a content script that its extension has gone, so it looks when the user next acts.
    for (const type of ['pointerover', 'keydown', 'visibilitychange']) {
      document.addEventListener(type, () => isOrphaned() && onOrphaned(), { signal, capture: true, passive: true });
    }
  }

  paint(): void {
    const { pass, choices } = this.#check;
    const { findings, page } = this.#check.state();
    if (this.chosen !== null && pass?.texts[this.chosen] !== this.#chosenText) {
      this.chosen = findings.find(({ text }) => text === this.#chosenText)?.index ?? null;
    }
    this.#marks = findings.filter(isHighlighted).flatMap((finding) => {
      const range = pass?.rangeOf(finding.index);
      return range ? [{ finding, range }] : [];
    });
    this.#holders = new Set(this.#marks.map(({ range }) => elementOf(range.commonAncestorContainer)));
    const chosen = this.chosen === null ? null : pass?.rangeOf(this.chosen);
    const ranges = {
      expired: this.#marks.map(({ range }) => range),
      strong: this.#marks.filter(({ finding }) => finding.strong).map(({ range }) => range),
      chosen: chosen ? [chosen] : [],
    };
    this.#painter.paint(ranges, choices.settings.highlightStyle);
    for (const root of this.#painter.roots) this.#changes.observe(root);
    this.#card.dateStyle = page?.dateStyle;
  }

  goTo(index: number): void {
    const range = this.#check.pass?.rangeOf(index);
    if (!range) return;
    this.chosen = index;
    this.#chosenText = this.#check.pass?.texts[index];
    this.#card.hide();
    reveal(range);
    this.#onChange();
  }

  async announce(): Promise<void> {
    await this.#check.finished;
    if (!this.#check.signal.aborted) this.#card.say(summarise(this.#check.state()));
  }

  /** Goes round the highlights, starting from the chosen one or else from the part of the page in view. */
  async step(direction: 1 | -1): Promise<void> {
    if (this.#marks.length === 0) await this.#check.finished;
    const marks = this.#marks;
    const { chosen } = this;
    const before =
      chosen === null
        ? firstVisible(marks.length, (place) => marks[place]?.range ?? null)
        : marks.filter(({ finding }) => finding.index < chosen + Math.max(0, direction)).length;
    const place = (before + Math.min(0, direction) + marks.length) % marks.length;
    const mark = marks[place];
    if (!mark || this.#check.signal.aborted) return this.announce();
    this.goTo(mark.finding.index);
    this.#card.focusOn(mark, `${place + 1} of ${marks.length}`);
  }

  async #reread(): Promise<boolean> {
    const before = this.#check.pass?.texts.join('\n');
    const wasSpoilt = this.#marks.some(({ range }) => range.collapsed);
    await this.#check.read();
    return wasSpoilt || before !== this.#check.pass?.texts.join('\n');
  }
}
