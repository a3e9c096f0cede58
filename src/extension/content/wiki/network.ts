import browser from 'webextension-polyfill';
import { userAgent } from '../../../wikipedia/agent.ts';
import type { Connection } from '../../../wikipedia/client.ts';

function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

export function wikiNetwork(): Connection {
  return {
    fetch: (url, init) => fetch(url, init),
    now: Date.now,
    sleep,
    agent: userAgent(browser.runtime.getManifest()),
  };
}
