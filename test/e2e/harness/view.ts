// The popup and the side panel, as a reader uses them.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { HighlightKind } from '../../../src/extension/content/highlights/styles.ts';
import { type Harness, highlighted } from './index.ts';
import { PATIENTLY } from './shared.ts';
import type { Target } from './target.ts';

export const shows = (view: Target, text: string) => expect.poll(() => view.text(), PATIENTLY).toContain(text);

export const paints = (page: Page, sentences: string[], kind?: HighlightKind) =>
  expect.poll(() => highlighted(page, kind), PATIENTLY).toEqual(sentences);

export const texts = (view: Target, selector: string): Promise<string[]> =>
  view.evaluate((css) => [...document.querySelectorAll(css)].map((one) => one.textContent), selector);

export async function openPanel(harness: Harness, page: Page): Promise<Target> {
  const popup = await harness.press(page);
  await popup.click('[aria-label="Open beside the page"]');
  return harness.target('panel');
}

export async function idOf(harness: Harness, page: Page, sentence: string): Promise<string> {
  const isIt = ({ text }) => text === sentence;
  return (await harness.state(page, ({ findings }) => findings.some(isIt))).findings.find(isIt).id;
}
