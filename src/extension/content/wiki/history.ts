import { isOpen, needsAge, writtenOf } from '../../../wikipedia/answers.ts';
import { ArticleHistory } from '../../../wikipedia/history/index.ts';
import { findWikiSite } from '../../../wikipedia/site.ts';
import type { Progress, SearchEnding } from '../../../wikipedia/types.ts';
import { messageOf } from '../../messages.ts';
import type { HistoryState } from '../../state.ts';
import type { Check } from '../check/check.ts';
import { createPause } from '../pause.ts';
import { wikiNetwork } from './network.ts';
import type { Tagging } from './tagging.ts';

/** Searches a wiki's history when the user asks, and passes what it finds to the check. */
export class HistorySearch {
  #check: Check;
  #tagging: Tagging;
  #onChange: () => void;
  /** Undefined until the page has been read; null if it has no history to search. */
  #history: ArticleHistory | null | undefined;
  #running: HistoryState['running'] = null;
  #ending: HistoryState['ending'] = null;
  #cancelling = new AbortController();

  constructor(check: Check, tagging: Tagging, onChange: () => void) {
    this.#check = check;
    this.#tagging = tagging;
    this.#onChange = onChange;
  }

  state(): HistoryState | null {
    const history = this.#article();
    if (!history) return null;
    const answers = this.#check.findings.flatMap(({ id, text }) => {
      const answer = history.answers.get(text);
      return answer ? [[id, answer] as const] : [];
    });
    const open = this.#open(history).length;
    return { answers: Object.fromEntries(answers), open, running: this.#running, ending: this.#ending };
  }

  /** For one finding, or for all. It returns at once, and does nothing while a search is running. */
  start(id: string | null): void {
    const history = this.#article();
    if (!history || this.#running) return;
    const one = this.#check.findings.filter((finding) => finding.id === id).map(({ text }) => text);
    const sentences = id === null ? this.#open(history) : one;
    if (sentences.length > 0) void this.#search(history, sentences, id);
  }

  cancel(): void {
    this.#cancelling.abort();
  }

  #article(): ArticleHistory | null {
    if (this.#check.pass?.reading.page.kind !== 'wiki') return null;
    if (this.#history === undefined) {
      const site = findWikiSite(document, location.href);
      this.#history = site && new ArticleHistory(site, wikiNetwork());
    }
    return this.#history;
  }

  /** The likeliest to be stale come first, in case the budget runs out. */
  #open({ answers }: ArticleHistory): string[] {
    const findings = this.#check.findings
      .filter((finding) => needsAge(finding) && !finding.dismissed && isOpen(answers.get(finding.text)))
      .sort((one, other) => other.priority - one.priority);
    return [...new Set(findings.map(({ text }) => text))];
  }

  async #search(history: ArticleHistory, sentences: string[], id: string | null): Promise<void> {
    this.#cancelling = new AbortController();
    const signal = AbortSignal.any([this.#check.signal, this.#cancelling.signal]);
    const onProgress = (progress: Progress): void => {
      if (progress.done > (this.#running?.done ?? 0)) void this.#apply(history);
      this.#running = { ...progress, id };
      this.#onChange();
    };
    this.#ending = null;
    onProgress({ requests: 0, done: 0, total: sentences.length, waiting: 0 });
    const ending = await history
      .search(sentences, { signal, pause: createPause(signal), onProgress })
      .catch((error): SearchEnding => ({ reason: 'failed', message: `The search failed: ${messageOf(error)}` }));
    if (this.#check.signal.aborted) return;
    await this.#apply(history);
    if (history.wikitext !== null) await this.#tagging.readTags(history.wikitext);
    this.#running = null;
    this.#ending = { ...ending, id };
    this.#onChange();
  }

  #apply({ answers }: ArticleHistory): Promise<void> {
    const dates = [...answers].flatMap(([text, answer]) => {
      const written = writtenOf(answer);
      return written ? [[text, written] as const] : [];
    });
    return this.#check.choices.addHistory(dates);
  }
}
