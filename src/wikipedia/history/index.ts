import type { Pause } from '../../page/content/walk.ts';
import { isOpen } from '../answers.ts';
import { type Connection, type Run, WikiError } from '../client.ts';
import { createPassageReader, type Passage } from '../matching/passages.ts';
import { locateSentence, type RevisionText } from '../matching/tracked.ts';
import type { WikiSite } from '../site.ts';
import { type Answer, type Progress, REQUEST_BUDGET, type SearchEnding } from '../types.ts';
import { BATCH, type Revision, Revisions } from './revisions.ts';
import { Trail } from './trail.ts';

export interface SearchOptions {
  signal: AbortSignal;
  /** Awaited often. It may yield to the page. */
  pause?: Pause;
  /** Called before each request and wait. `answers` is up to date by then. */
  onProgress?: (progress: Progress) => void;
  budget?: number;
}

class BudgetSpent extends Error {}

/** Finds when the sentences of one revision were written. A search that was stopped goes on from where it got to. */
export class ArticleHistory {
  /** By sentence text. */
  readonly answers = new Map<string, Answer>();
  /** Of the revision shown, once a search has read it. */
  wikitext: string | null = null;
  #site: WikiSite;
  #revisions: Revisions;
  #readPassages = createPassageReader();
  #shown: Passage[] | null = null;
  #trails = new Map<string, Trail>();

  constructor(site: WikiSite, network: Connection) {
    this.#site = site;
    this.#revisions = new Revisions(site, network);
  }

  #isOpen(sentence: string): boolean {
    return isOpen(this.answers.get(sentence));
  }

  /** Earlier sentences are served first. Call it again only after it has ended. */
  async search(sentences: readonly string[], options: SearchOptions): Promise<SearchEnding> {
    const { signal, pause = async () => {}, onProgress, budget = REQUEST_BUDGET } = options;
    let requests = 0;
    const report = (waiting: number): void => {
      const done = sentences.filter((sentence) => !this.#isOpen(sentence)).length;
      onProgress?.({ requests, done, total: sentences.length, waiting });
    };
    const spend = (): void => {
      if (requests === budget) throw new BudgetSpent();
      requests++;
      report(0);
    };
    try {
      const run = { signal, spend, onWait: report };
      await this.#locate(sentences, run, pause);
      await this.#follow(sentences, run, pause);
      return { reason: 'finished' };
    } catch (error) {
      if (signal.aborted) return { reason: 'cancelled' };
      if (error instanceof BudgetSpent) return { reason: 'budget' };
      if (error instanceof WikiError) return { reason: 'failed', message: error.message };
      throw error;
    }
  }

  async #locate(sentences: readonly string[], run: Run, pause: Pause): Promise<void> {
    this.wikitext ??= await this.#revisions.readShown(run);
    this.#shown ??= await this.#readPassages(this.wikitext, pause);
    for (const sentence of sentences) {
      if (!this.#isOpen(sentence) || this.#trails.has(sentence)) continue;
      await pause();
      const tracked = locateSentence(sentence, this.#shown);
      if (typeof tracked === 'string') {
        this.answers.set(sentence, { kind: tracked });
        continue;
      }
      if (this.#revisions.listed.length === 0) await this.#revisions.listMore(run);
      const trail = new Trail(tracked, this.#site);
      trail.note(this.#revisions.listed[0] as Revision, { passages: this.#shown, gone: [] });
      this.#trails.set(sentence, trail);
    }
  }

  async #follow(sentences: readonly string[], run: Run, pause: Pause): Promise<void> {
    const revisions = this.#revisions;
    for (;;) {
      const open: { trail: Trail; wanted: Revision[] }[] = [];
      for (const sentence of sentences) {
        const trail = this.#trails.get(sentence);
        if (!trail || !this.#isOpen(sentence)) continue;
        await pause();
        const { origin, wanted } = trail.step(revisions);
        this.answers.set(sentence, origin);
        if (this.#isOpen(sentence)) open.push({ trail, wanted });
      }
      if (open.length === 0) return;
      if (open[0]?.wanted.length === 0) {
        await revisions.listMore(run);
        continue;
      }
      const batch = fillBatch(open.map(({ wanted }) => wanted));
      const texts = await revisions.read([...batch.keys()], run);
      for (const [id, revision] of batch) {
        const wikitext = texts.get(id);
        if (wikitext === undefined) continue;
        const text = wikitext === null ? null : await this.#read(wikitext, pause);
        for (const { trail } of open) {
          await pause();
          trail.note(revision, text);
        }
      }
    }
  }

  async #read(wikitext: string, pause: Pause): Promise<RevisionText> {
    const passages = await this.#readPassages(wikitext, pause);
    const kept = new Set(this.#shown?.map(({ text }) => text));
    return { passages, gone: passages.filter(({ text }) => !kept.has(text)) };
  }
}

/** Each sentence's first choice, then each one's second, while there is room. The very first goes whatever its size. */
function fillBatch(wishes: Revision[][]): Map<number, Revision> {
  const ranked = wishes.flatMap((wanted) => [...wanted.entries()]).sort(([one], [other]) => one - other);
  const batch = new Map<number, Revision>();
  const hashes = new Set<string | null>();
  let bytes = 0;
  for (const [, revision] of ranked) {
    if (hashes.has(revision.hash)) continue;
    bytes += revision.size;
    if (batch.size === BATCH.revisions || (batch.size > 0 && bytes > BATCH.bytes)) break;
    batch.set(revision.id, revision);
    hashes.add(revision.hash);
  }
  return batch;
}
