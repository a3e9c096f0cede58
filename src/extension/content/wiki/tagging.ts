import { viewOf, wikiSetting } from '../../../page/wiki/view.ts';
import { WikiError } from '../../../wikipedia/client.ts';
import type { Unplaced } from '../../../wikipedia/editing/change.ts';
import { ArticleEditor, type EditForm } from '../../../wikipedia/editing/index.ts';
import { currentUrl, findWikiSite } from '../../../wikipedia/site.ts';
import type { Tag } from '../../../wikipedia/tags.ts';
import { messageOf } from '../../messages.ts';
import type { TaggingState } from '../../state.ts';
import type { Check } from '../check/check.ts';
import { createPause } from '../pause.ts';
import { wikiNetwork } from './network.ts';
import { TagQueue } from './tag-queue.ts';

const UNPLACED: Record<Unplaced['why'], string> = {
  uncertain: 'Its place in the wikitext is not certain. Copy the template and paste it yourself.',
  tagged: 'It already has that template.',
};

interface Article extends Pick<TaggingState, 'view' | 'currentUrl' | 'isJustSaved'> {
  editor: ArticleEditor;
  /** Null on an old revision or a diff. */
  queue: TagQueue | null;
}

/** Sent from the wiki's own page, the form carries the editor's login. Its action is never VisualEditor's. */
function post({ action, fields }: EditForm): void {
  const form = Object.assign(document.createElement('form'), {
    action,
    method: 'post',
    target: '_self',
    acceptCharset: 'utf-8',
  });
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name, value }));
  }
  document.documentElement.append(form);
  form.submit();
  // The page may come back from the browser's cache.
  addEventListener('pagehide', () => form.remove(), { once: true });
}

/** Gathers the tags for one edit, and hands them to the wiki's editor. */
export class Tagging {
  #check: Check;
  #onChange: () => void;
  /** Undefined until the page has been read; null if it shows no revision of a wiki. */
  #known: Article | null | undefined;
  #problems: TaggingState['problems'] = {};
  #failure: string | null = null;
  #isBusy = false;
  #reading: Promise<void> | null = null;

  constructor(check: Check, onChange: () => void) {
    this.#check = check;
    this.#onChange = onChange;
  }

  state(): TaggingState | null {
    const article = this.#article();
    if (!article) return null;
    const { editor: _, queue, ...page } = article;
    const queued = Object.fromEntries(this.#live([...(queue?.tags ?? [])]));
    return { ...page, queued, problems: this.#problems, failure: this.#failure, isBusy: this.#isBusy };
  }

  async queue(id: string, tag: Tag | null): Promise<void> {
    const queue = this.#article()?.queue;
    await queue?.restored;
    this.#failure = null;
    const kept = queue?.set(id, tag);
    this.#onChange();
    await kept;
  }

  /** Looks in the wikitext, once, for the tags and dates that the page hides. It is fetched unless it is given. */
  readTags(wikitext?: string): Promise<void> {
    this.#reading ??= this.#readTags(wikitext).catch((error) => {
      this.#reading = null;
      this.#failure = `The wikitext could not be read, so some tags may be missing. ${messageOf(error)}`;
      this.#onChange();
    });
    return this.#reading;
  }

  /** Opens the editor with all that is queued, and one more tag if it is given. */
  async open(more: [id: string, tag: Tag] | null): Promise<void> {
    const { editor, queue } = this.#article() ?? {};
    const tags = this.#live([...new Map([...(queue?.tags ?? []), ...(more ? [more] : [])])]);
    if (!editor || !queue || this.#isBusy || tags.length === 0) return;
    const taggings = tags.map(([id, tag]) => ({ id, tag, text: this.#check.find(id)?.text ?? '' }));
    [this.#isBusy, this.#problems, this.#failure] = [true, {}, null];
    this.#onChange();
    try {
      await this.#reading;
      const outcome = await editor.prepare(taggings);
      if ('action' in outcome) {
        await queue.markAsSent();
        post(outcome);
      } else {
        for (const { id, text } of taggings) {
          const why = outcome.unplaced.find((one) => one.text === text)?.why;
          if (!why) continue;
          this.#problems[id] = UNPLACED[why];
          await queue.set(id, null);
        }
        if (taggings.length > 1) this.#failure = 'Some sentences were taken out of the edit. Their cards say why.';
        await this.readTags();
      }
    } catch (error) {
      const message =
        error instanceof WikiError ? error.message : `The edit could not be prepared: ${messageOf(error)}`;
      this.#problems = Object.fromEntries(
        taggings.map(({ id }) => [id, `${message} You can still copy the template.`]),
      );
      if (!more) this.#failure = message;
    }
    this.#isBusy = false;
    this.#onChange();
  }

  #live(tags: [string, Tag][]): [string, Tag][] {
    return tags.filter(([id]) => this.#check.find(id)?.dismissed === false);
  }

  async #readTags(wikitext: string | undefined): Promise<void> {
    const source = await this.#article()?.editor.readSource(wikitext);
    const tags = await source?.tagsOf(this.#check.pass?.texts ?? [], createPause(this.#check.signal));
    if (tags) await this.#check.choices.setWikiTags(tags);
  }

  #article(): Article | null {
    if (this.#check.pass?.reading.page.kind !== 'wiki') return null;
    if (this.#known === undefined) this.#known = this.#findArticle();
    return this.#known;
  }

  #findArticle(): Article | null {
    const { signal } = this.#check;
    const site = findWikiSite(document, location.href);
    if (!site) return null;
    const [view, url] = [viewOf(document), currentUrl(site, document)];
    const queue = view === 'current' ? new TagQueue(url, site.revision) : null;
    if (queue) void this.#showRestored(queue);
    const editor = new ArticleEditor(site, wikiNetwork(), signal, createPause(signal));
    return { editor, queue, view, currentUrl: url, isJustSaved: wikiSetting(document, 'wgPostEdit') !== undefined };
  }

  async #showRestored(queue: TagQueue): Promise<void> {
    await Promise.all([queue.restored, this.#check.finished]);
    if (queue.tags.size === 0 || this.#check.signal.aborted || !this.#check.report()) return;
    for (const id of queue.tags.keys()) {
      if (this.#check.find(id)) continue;
      this.#failure = 'A sentence that has changed since you added it was taken out of the edit.';
      await queue.set(id, null);
    }
    this.#onChange();
  }
}
