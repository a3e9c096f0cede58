import browser from 'webextension-polyfill';
import type { Tag } from '../../../wikipedia/tags.ts';
import { askWorker } from '../../messages.ts';
import type { KeptEdit } from '../../state.ts';

/** The tags gathered for one edit. The worker keeps a copy, so that leaving or reloading the article loses none. */
export class TagQueue {
  /** By the finding's id. */
  readonly tags = new Map<string, Tag>();
  /** Settles when the tags from an earlier visit are in. */
  readonly restored: Promise<void>;
  /** Null in a private window, from which nothing is kept. */
  #article: string | null;
  #revision: number;

  constructor(article: string, revision: number) {
    this.#article = browser.extension.inIncognitoContext ? null : article;
    this.#revision = revision;
    this.restored = this.#restore();
  }

  set(id: string, tag: Tag | null): Promise<void> {
    if (tag) this.tags.set(id, tag);
    else this.tags.delete(id);
    return this.#keep(null);
  }

  /** The tags stay, as the user may come back from the wiki's editor without saving. */
  markAsSent(): Promise<void> {
    return this.#keep(this.#revision);
  }

  async #restore(): Promise<void> {
    const edit = this.#article && (await askWorker('readEdit', this.#article).catch(() => null));
    if (!edit) return;
    const wasSaved = edit.sentFrom !== null && edit.sentFrom < this.#revision;
    if (wasSaved) return this.#keep(null);
    for (const [id, tag] of edit.tags) this.tags.set(id, tag);
  }

  async #keep(sentFrom: KeptEdit['sentFrom']): Promise<void> {
    if (this.#article) await askWorker('keepEdit', this.#article, { tags: [...this.tags], sentFrom }).catch(() => {});
  }
}
