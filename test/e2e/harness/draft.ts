// The draft page, as a writer uses it.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PATIENTLY } from './shared.ts';

export const editor = (page: Page) => page.getByRole('textbox', { name: 'Draft' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const holds = (page: Page, text: string) => expect.poll(() => editor(page).inputValue(), PATIENTLY).toBe(text);
export const saved = (page: Page) => page.getByText('Saved on this device').waitFor();

export async function setDate(page: Page, label: string, typed: string) {
  await page.getByLabel(label).fill(typed);
  await page.keyboard.press('Enter');
}

export async function openFile(page: Page, name: string, contents: string | Uint8Array) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Open a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(contents) });
}
