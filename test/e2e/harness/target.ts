// Playwright lists neither the popup nor the side panel, so they are driven over the DevTools protocol.
import { writeFile } from 'node:fs/promises';
import type { CDPSession } from 'playwright-core';
import { until } from './until.ts';

const KEY_CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

const KEY_TEXTS: Record<string, string> = { Enter: '\r', ' ': ' ' };

/** A function to run elsewhere, or a script. */
export type Code = string | ((argument: never) => unknown);
// biome-ignore lint/suspicious/noExplicitAny: the protocol's replies have no types here
type Json = any;

export class Target {
  #cdp: CDPSession;
  #sessionId: string;
  #targetId: string;
  #pending = new Map();
  #lastId = 0;

  constructor(cdp: CDPSession, targetId: string, sessionId: string, errors: string[]) {
    this.#cdp = cdp;
    this.#targetId = targetId;
    this.#sessionId = sessionId;
    const onMessage = (event: { sessionId: string; message: string }) => {
      if (event.sessionId !== sessionId) return;
      const { id, error, result, method, params } = JSON.parse(event.message);
      if (error) this.#pending.get(id)?.reject(new Error(error.message));
      else this.#pending.get(id)?.resolve(result);
      this.#pending.delete(id);
      const problem = problemIn(method, params);
      if (problem) errors.push(problem.text);
    };
    const onDetached = (event: { sessionId: string }) => {
      if (event.sessionId !== sessionId) return;
      for (const { reject } of this.#pending.values()) reject(new Error('The page has closed.'));
      cdp.off('Target.receivedMessageFromTarget', onMessage).off('Target.detachedFromTarget', onDetached);
    };
    cdp.on('Target.receivedMessageFromTarget', onMessage).on('Target.detachedFromTarget', onDetached);
  }

  static async attach(cdp: CDPSession, targetId: string, errors: string[]) {
    const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
    const target = new Target(cdp, targetId, sessionId, errors);
    await target.send('Runtime.enable');
    return target;
  }

  send(method: string, params = {}): Promise<Json> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      const message = JSON.stringify({ id, method, params });
      this.#cdp.send('Target.sendMessageToTarget', { sessionId: this.#sessionId, message }).catch(reject);
    });
  }

  /** Runs a function with one JSON argument, or a script, as if the user had just clicked. */
  async evaluate(code: Code, argument?: unknown) {
    const expression = typeof code === 'string' ? code : `(${code})(${JSON.stringify(argument)})`;
    const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value;
  }

  /** The text as rendered, so what is hidden doesn't count. */
  text(selector = 'body'): Promise<string> {
    // biome-ignore lint/performance/useDomNodeTextContent: see above
    return this.evaluate((css: string) => document.querySelector<HTMLElement>(css)?.innerText ?? '', selector);
  }

  /** Waits for an element that matches, and holds the text if any is given, then clicks it with the mouse. */
  async click(selector: string, text = '', clicks = 1) {
    const find = ([css, wanted]: [string, string]) => {
      const element = [...document.querySelectorAll(css)].find((one) => one.textContent.includes(wanted));
      element?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const box = element?.getBoundingClientRect();
      return box?.width && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    // A popup grows with its content, so the element must first have stopped moving.
    const atRest = async () => {
      const before = await this.evaluate(find, [selector, text]);
      await this.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
      const after = await this.evaluate(find, [selector, text]);
      return before?.x === after?.x && before?.y === after?.y && after;
    };
    const point = await until(atRest, `${selector} ${text}`);
    for (let clickCount = 1; clickCount <= clicks; clickCount++) {
      // As between a person's clicks, the first has time to take effect.
      if (clickCount > 1) await this.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
      const mouse = { ...point, button: 'left', clickCount };
      await this.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...mouse });
      // The click may close the popup before it answers.
      await this.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...mouse }).catch(() => {});
    }
  }

  async fill(selector: string, value: string) {
    const set = ([css, text]: [string, string]) => {
      const field = document.querySelector<HTMLInputElement>(css);
      if (!field) return false;
      field.focus();
      field.value = text;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    };
    await until(() => this.evaluate(set, [selector, value]), selector);
  }

  async press(key: keyof typeof KEY_CODES) {
    const event = { key, windowsVirtualKeyCode: KEY_CODES[key], text: KEY_TEXTS[key] };
    for (const type of ['keyDown', 'keyUp']) await this.send('Input.dispatchKeyEvent', { type, ...event });
  }

  async setTheme(value: 'light' | 'dark') {
    await this.send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] });
  }

  async screenshot(path: string) {
    const { data } = await this.send('Page.captureScreenshot');
    await writeFile(path, data, 'base64');
  }

  async detach() {
    await this.#cdp.send('Target.detachFromTarget', { sessionId: this.#sessionId });
  }

  async close() {
    await this.#cdp.send('Target.closeTarget', { targetId: this.#targetId }).catch(() => {});
    await until(async () => {
      const { targetInfos } = await this.#cdp.send('Target.getTargets');
      return targetInfos.every(({ targetId }) => targetId !== this.#targetId);
    }, 'the page to close');
  }
}

/** The uncaught exception or console error in a DevTools event, with the scripts that it came from. */
export function problemIn(method: string, params: Json) {
  if (method === 'Runtime.exceptionThrown') {
    const details = params.exceptionDetails;
    return { text: details.exception?.description ?? details.text, source: JSON.stringify(details) };
  }
  if (method !== 'Runtime.consoleAPICalled' || params.type !== 'error') return null;
  const text = params.args.map((argument: Json) => argument.description ?? argument.value).join(' ');
  return { text, source: JSON.stringify(params.stackTrace ?? '') };
}
