// An article's revisions. Requests name it by numbers alone, so neither its title nor its text is ever sent.
import * as v from 'valibot';
import type { Day } from '../../calendar/index.ts';
import type { WikiSite } from '../site.ts';
import { Client, type Connection, HistoryError, type Run } from './client.ts';

export interface Revision {
  id: number;
  /** In UTC, as the wiki's history gives it. */
  day: Day;
  /** In bytes. */
  size: number;
  /** Revisions with the same text share it. Null if the text is hidden. */
  hash: string | null;
}

export interface Listing {
  /** From the revision shown backwards, in the wiki's order, which is by time and not by id. */
  readonly listed: readonly Revision[];
  readonly isComplete: boolean;
}

/** A request asks for as many revisions as fit. The API takes 50 at most. */
export const BATCH = { revisions: 50, bytes: 500_000 };

function replyOf<Entries extends v.ObjectEntries>(revision: Entries) {
  const revisions = v.optional(v.array(v.object({ revid: v.number(), ...revision })), []);
  return v.object({
    continue: v.optional(v.record(v.string(), v.pipe(v.union([v.string(), v.number()]), v.transform(String)))),
    query: v.object({ pages: v.optional(v.array(v.object({ pageid: v.optional(v.number()), revisions })), []) }),
  });
}

const content = v.optional(v.string());
// Before MediaWiki 1.32 the content is not in a slot.
const TextsSchema = replyOf({ content, slots: v.optional(v.object({ main: v.optional(v.object({ content })) })) });
const ListSchema = replyOf({
  timestamp: v.pipe(v.string(), v.isoTimestamp()),
  size: v.number(),
  sha1: v.optional(v.string()),
  sha1hidden: v.optional(v.boolean()),
});

export class Revisions implements Listing {
  readonly listed: Revision[] = [];
  #site: WikiSite;
  #client: Client;
  #pageId: number | undefined;
  /** What the next page of the list needs; null after the last. */
  #next: Record<string, string> | null = {};

  constructor(site: WikiSite, network: Connection) {
    this.#site = site;
    this.#client = new Client(site.api, network);
  }

  get isComplete(): boolean {
    return this.#next === null;
  }

  /** It must come first, since the reply says which page the revision belongs to. */
  async readShown(run: Run): Promise<string> {
    const { revision } = this.#site;
    const text = (await this.read([revision], run)).get(revision);
    if (typeof text !== 'string') throw new HistoryError('The wiki does not give the text of this revision.');
    return text;
  }

  /** Null stands for text that is hidden or gone. Revisions that didn't fit in the reply are left out. */
  async read(ids: number[], run: Run): Promise<Map<number, string | null>> {
    const parameters = { prop: 'revisions', revids: ids.join('|'), rvprop: 'ids|content', rvslots: 'main' };
    const reply = await this.#client.query(parameters, TextsSchema, run);
    this.#pageId ??= reply.query.pages[0]?.pageid;
    const revisions = reply.query.pages.flatMap((page) => page.revisions);
    const isCutShort = reply.continue && revisions.length > 0;
    const texts = new Map<number, string | null>(isCutShort ? [] : ids.map((id) => [id, null]));
    for (const { revid, slots, content } of revisions) texts.set(revid, slots?.main?.content ?? content ?? null);
    return texts;
  }

  async listMore(run: Run): Promise<void> {
    const parameters = {
      prop: 'revisions',
      pageids: String(this.#pageId),
      rvstartid: String(this.#site.revision),
      rvprop: 'ids|timestamp|size|sha1',
      rvlimit: '500',
      ...this.#next,
    };
    const reply = await this.#client.query(parameters, ListSchema, run);
    const revisions = reply.query.pages[0]?.revisions ?? [];
    if (revisions.length === 0 || (this.listed[0]?.id ?? revisions[0]?.revid) !== this.#site.revision) {
      throw new HistoryError('This page’s history has been moved or deleted. Reload the page.');
    }
    for (const { revid, timestamp, size, sha1, sha1hidden } of revisions) {
      const hash = sha1hidden ? null : sha1 || `#${revid}`;
      this.listed.push({ id: revid, day: timestamp.slice(0, 10), size, hash });
    }
    this.#next = reply.continue ?? null;
  }
}
