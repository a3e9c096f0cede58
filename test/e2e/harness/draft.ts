// The draft page, as a writer uses it.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { downloaded } from './download.ts';
import type { Harness } from './index.ts';
import { PATIENTLY } from './shared.ts';

export const editor = (page: Page) => page.getByRole('textbox', { name: 'Draft' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const saved = (page: Page) => page.getByText('Saved on this device').waitFor();

export async function setDate(page: Page, label: string, typed: string) {
  await page.getByLabel(label).fill(typed);
  await page.keyboard.press('Enter');
}

export async function openFile(page: Page, name: string, contents: string | Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}

/** The editor draws only the lines in view, so this is for short drafts. */
export function textOf(page: Page): Promise<string> {
  const read = (lines) => lines.map((line) => (line.querySelector('.cm-placeholder') ? '' : line.textContent));
  return editor(page)
    .locator('.cm-line')
    .evaluateAll(read)
    .then((lines) => lines.join('\n'));
}

export const holds = (page: Page, text: string) => expect.poll(() => textOf(page), PATIENTLY).toBe(text);

/** Waits for the check of the draft as it now is. */
export const checked = (page: Page) => page.locator('[aria-label="Results"][aria-busy="false"]').waitFor();

/** The sentences on a list's open cards. */
export const cards = (page: Page, name: string) =>
  page.getByRole('list', { name }).locator('.sentence').allTextContents();

export const says = (page: Page, tally: string | RegExp) =>
  expect.poll(() => page.locator('.tally p').allTextContents().then(String), PATIENTLY).toMatch(tally);

/** Types over all of the draft. Playwright's `fill` selects behind the editor's back, and the editor may undo that. */
export async function retype(page: Page, text: string) {
  await editor(page).press('ControlOrMeta+a');
  await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
}

/** At the cursor. */
export async function paste(page: Page, text: string, html?: string) {
  const send = (field, [plain, rich]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', plain);
    if (rich) clipboardData.setData('text/html', rich);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  };
  await editor(page).evaluate(send, [text, html]);
}

/** A new draft in a new tab, checked. */
export async function write(harness: Harness, text: string, writtenOn?: string) {
  const page = await harness.visit(harness.url('draft'));
  await button(page, 'New draft').click();
  await paste(page, text);
  if (writtenOn) await setDate(page, 'Written on', writtenOn);
  await checked(page);
  return page;
}

export async function tickAll(page: Page) {
  const open = button(page, 'Mark checked');
  while ((await open.count()) > 0) await open.first().click();
}

export async function exported(harness: Harness, page: Page, format: string) {
  await button(page, 'Export').click();
  return (await downloaded(harness, () => button(page, format).click())).text;
}
