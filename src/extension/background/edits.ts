// The tags gathered for a wiki's article outlast its page. They are held in memory, until the browser closes.
import browser from 'webextension-polyfill';
import type { KeptEdit } from '../state.ts';

export async function readEdit(article: string): Promise<KeptEdit | null> {
  const key = `edit:${article}`;
  return ((await browser.storage.session.get(key))[key] as KeptEdit | undefined) ?? null;
}

export function keepEdit(article: string, edit: KeptEdit): Promise<void> {
  const key = `edit:${article}`;
  return edit.tags.length > 0 ? browser.storage.session.set({ [key]: edit }) : browser.storage.session.remove(key);
}
