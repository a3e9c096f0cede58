// Prepares an edit for the wiki's own editor to show. It holds no edit token, so the wiki could not save it.
import * as v from 'valibot';
import type { Pause } from '../../page/content/walk.ts';
import { Client, type Connection, type Run, WikiError } from '../client.ts';
import { replyOf, TEXT, textOf } from '../replies.ts';
import type { WikiSite } from '../site.ts';
import { applySplices, placeTags, type SentenceTag, sectionOf, summaryOf, type Unplaced } from './change.ts';
import { ArticleSource } from './source.ts';

/** What to post, as the editor's "Show changes" button would. */
export interface EditForm {
  action: string;
  fields: Record<string, string>;
}

const Timestamp = v.pipe(v.string(), v.isoTimestamp());
const SectionSchema = replyOf(TEXT, {});
const ShownSchema = v.object({
  ...replyOf(
    { ...TEXT, timestamp: Timestamp },
    {
      title: v.string(),
      lastrevid: v.number(),
      watched: v.optional(v.boolean()),
      actions: v.optional(v.object({ edit: v.boolean() })),
    },
  ).entries,
  curtimestamp: Timestamp,
});
/** The wiki gives a preference as a number, a string or a boolean. */
const IsOn = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((value) => Number(value) > 0),
  ),
  false,
);
const PreferencesSchema = v.object({
  query: v.object({ userinfo: v.object({ options: v.object({ watchdefault: IsOn, minordefault: IsOn }) }) }),
});
/** The MD5 of nothing. It tells the wiki that the summary is not one of its own, to be asked for again. */
const NO_AUTOMATIC_SUMMARY = 'd41d8cd98f00b204e9800998ecf8427e';

const compact = (timestamp: string): string => timestamp.replace(/\D/g, '');

export class ArticleEditor {
  /** The wikitext of the revision shown, once it has been read. */
  source: ArticleSource | null = null;
  #site: WikiSite;
  #client: Client;
  #run: Run;
  #pause: Pause;

  constructor(site: WikiSite, network: Connection, signal: AbortSignal, pause: Pause) {
    this.#site = site;
    this.#client = new Client(site.api, network);
    this.#pause = pause;
    // Someone is waiting at the button, so a busy wiki is reported at once.
    const onWait = (seconds: number): never => {
      throw new WikiError(`The wiki is busy or out of reach. Try again in ${seconds} seconds.`);
    };
    this.#run = { signal, spend() {}, onWait };
  }

  /** Fetches the wikitext, unless it is given or already here. */
  async readSource(wikitext?: string): Promise<ArticleSource> {
    this.source ??= await ArticleSource.read(wikitext ?? (await this.#fetchShown()).wikitext, this.#pause);
    return this.source;
  }

  /** Gives the form, or the sentences that stand in its way. Throws `WikiError` if the article can't be edited. */
  async prepare(taggings: readonly SentenceTag[]): Promise<EditForm | { unplaced: Unplaced[] }> {
    const { page, wikitext, editedAt, now } = await this.#fetchShown();
    const source = await this.readSource(wikitext);
    if (page.lastrevid !== this.#site.revision) {
      throw new WikiError('The article has changed since this page was loaded. Reload it and check it again.');
    }
    if (page.actions?.edit === false)
      throw new WikiError('The wiki does not let you edit this article. You may need to log in.');
    const { splices, unplaced } = placeTags(source, taggings);
    if (unplaced.length > 0) return { unplaced };

    // Saving replaces a section by its number. Unless the wiki counts as we do, the whole article is opened.
    const own = sectionOf(source, splices);
    const isAgreed = own && (await this.#fetchSection(own.number)) === wikitext.slice(own.start, own.end).trimEnd();
    const section = isAgreed ? own : undefined;
    const { watchdefault, minordefault } = await this.#fetchPreferences();
    return {
      action: new URL(`index.php?${new URLSearchParams({ title: page.title, action: 'submit' })}`, this.#site.api).href,
      fields: {
        wpSection: String(section?.number ?? ''),
        wpTextbox1: applySplices(wikitext, section ?? { start: 0, end: wikitext.length }, splices),
        wpSummary: summaryOf(taggings, section),
        wpAutoSummary: NO_AUTOMATIC_SUMMARY,
        // The editor ticks only the boxes that are posted, and saving without this one unwatches the article.
        ...((page.watched || watchdefault) && { wpWatchthis: '1' }),
        ...(minordefault && { wpMinoredit: '1' }),
        // With these the wiki notices any edit made before Save is pressed.
        editRevId: String(this.#site.revision),
        wpEdittime: compact(editedAt),
        wpStarttime: compact(now),
        wpDiff: '1',
        wpUltimateParam: '1',
      },
    };
  }

  get #shown(): Record<string, string> {
    return { prop: 'revisions', revids: String(this.#site.revision), rvprop: 'ids|timestamp|content', rvslots: 'main' };
  }

  async #fetchShown() {
    const parameters = {
      ...this.#shown,
      prop: 'revisions|info',
      inprop: 'watched',
      intestactions: 'edit',
      curtimestamp: '1',
    };
    const { query, curtimestamp } = await this.#client.query(parameters, ShownSchema, this.#run);
    const [page] = query.pages;
    const [revision] = page?.revisions ?? [];
    const wikitext = revision && textOf(revision);
    if (!page || !revision || typeof wikitext !== 'string')
      throw new WikiError('The wiki does not give the text of this revision.');
    return { page, wikitext, editedAt: revision.timestamp, now: curtimestamp };
  }

  async #fetchPreferences() {
    const { query } = await this.#client.query({ meta: 'userinfo', uiprop: 'options' }, PreferencesSchema, this.#run);
    return query.userinfo.options;
  }

  async #fetchSection(number: number): Promise<string | undefined> {
    const { query } = await this.#client.query({ ...this.#shown, rvsection: String(number) }, SectionSchema, this.#run);
    const [revision] = query.pages[0]?.revisions ?? [];
    return revision && textOf(revision)?.trimEnd();
  }
}
