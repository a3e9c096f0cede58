// Lets a test decide how far a check gets, however fast the build or slow the machine.
import type { Page } from 'playwright-core';
import { type Harness, until } from './index.ts';

/** Runs in the content script's world, before the script itself. It holds each batch on its way to the model. */
function install() {
  const gate = { passes: 0, held: [] };
  const send = chrome.runtime.sendMessage.bind(chrome.runtime);
  const gated = async (message) => {
    if (message.type !== 'analyse') return send(message);
    while (gate.passes === 0) await new Promise((resolve) => gate.held.push(resolve));
    gate.passes--;
    return send(message);
  };
  Object.assign(globalThis, { gate });
  for (const api of [chrome, globalThis.browser ?? chrome]) api.runtime.sendMessage = gated;
}

export interface Gate {
  /** Lets so many more batches through, or all that remain. */
  open(batches?: number): Promise<void>;
}

/** Starts a check and holds it, with some sentences done and the rest to come. */
export async function holdCheck(harness: Harness, html: string): Promise<{ page: Page; gate: Gate }> {
  // Pressing the button gives us the tab, for as long as it stays on the site.
  const page = await harness.open('<!doctype html><title>Empty</title>');
  await harness.check(page);
  await page.goto(harness.site.add(`${new URL(page.url()).pathname}-held`, html));
  await harness.inContentScript(page, install);
  const open = async (batches = 1e9) => {
    const release = (count) => {
      gate.passes += count;
      for (const resolve of gate.held.splice(0)) resolve();
    };
    await harness.inContentScript(page, release, batches);
  };
  await open(2);
  await harness.press(page);
  await harness.state(page, ({ progress }) => progress.done > 0);
  await until(() => harness.inContentScript(page, () => gate.held.length > 0), 'a batch to be held');
  return { page, gate: { open } };
}
