// An article's revisions. Requests name it by numbers alone, so neither its title nor its text is ever sent.
import * as v from 'valibot';
import type { Day } from '../../calendar/index.ts';
import { Client, type Connection, type Run, WikiError } from '../client.ts';
import { replyOf, TEXT, textOf } from '../replies.ts';
import type { WikiSite } from '../site.ts';

export interface Revision {
  id: number;
  /** In UTC, as the wiki's history gives it. */
  day: Day;
  /** In bytes. */
  size: number;
  /** Revisions with the same text share it. Null if the text is hidden. */
  hash: string | null;
  /** Its tags or its summary say that it undid another edit. */
  isUndo: boolean;
}

export interface Listing {
  /** From the revision shown backwards, in the wiki's order, which is by time and not by id. */
  readonly listed: readonly Revision[];
  readonly isComplete: boolean;
}

/** A request asks for as many revisions as fit. The API takes 50 at most. */
export const BATCH = { revisions: 50, bytes: 500_000 };

const UNDO_TAG = /^mw-(?:undo|rollback)$/;
const UNDO_SUMMARY = /\b(?:undid|undo|revert|rvv?\b|vandal)/i;

const TextsSchema = replyOf(TEXT, {});
const ListSchema = replyOf(
  {
    timestamp: v.pipe(v.string(), v.isoTimestamp()),
    size: v.number(),
    sha1: v.optional(v.string()),
    sha1hidden: v.optional(v.boolean()),
    comment: v.optional(v.string(), ''),
    tags: v.optional(v.array(v.string()), []),
  },
  {},
);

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
    if (typeof text !== 'string') throw new WikiError('The wiki does not give the text of this revision.');
    return text;
  }

  /** Null stands for text that is hidden or gone. Revisions that didn't fit in the reply are left out. */
  async read(ids: number[], run: Run): Promise<Map<number, string | null>> {
    const parameters = { prop: 'revisions', revids: ids.join('|'), rvprop: 'ids|content', rvslots: 'main' };
    const reply = await this.#client.query(parameters, TextsSchema, run);
    this.#pageId ??= reply.query.pages[0]?.pageid;
    const revisions = reply.query.pages.flatMap((page) => page.revisions);
    const texts = new Map<number, string | null>(Object.keys(reply.query.badrevids).map((id) => [Number(id), null]));
    for (const revision of revisions) texts.set(revision.revid, textOf(revision));
    if (!ids.some((id) => texts.has(id))) throw new WikiError('The wiki’s answer held no revisions. Try again later.');
    return texts;
  }

  async listMore(run: Run): Promise<void> {
    const parameters = {
      prop: 'revisions',
      pageids: String(this.#pageId),
      rvstartid: String(this.#site.revision),
      rvprop: 'ids|timestamp|size|sha1|comment|tags',
      rvlimit: '500',
      ...this.#next,
    };
    const reply = await this.#client.query(parameters, ListSchema, run);
    const revisions = reply.query.pages[0]?.revisions ?? [];
    if (revisions.length === 0 || (this.listed[0]?.id ?? revisions[0]?.revid) !== this.#site.revision) {
      throw new WikiError('This page’s history has been moved or deleted. Reload the page.');
    }
    for (const { revid, timestamp, size, sha1, sha1hidden, comment, tags } of revisions) {
      const hash = sha1hidden ? null : sha1 || `#${revid}`;
      const isUndo = tags.some((tag) => UNDO_TAG.test(tag)) || UNDO_SUMMARY.test(comment);
      this.listed.push({ id: revid, day: timestamp.slice(0, 10), size, hash, isUndo });
    }
    this.#next = reply.continue ?? null;
  }
}
