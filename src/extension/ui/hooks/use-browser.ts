// What the browser holds for us, as hooks that follow its changes.
import { useLayoutEffect, useState } from 'preact/hooks';
import browser, { type Commands } from 'webextension-polyfill';
import { automaticSites, onSitesChanged } from '../../sites.ts';
import { DEFAULT_SETTINGS, type Settings, storedSettings } from '../../storage.ts';

/** `subscribe` returns the way to stop. Both functions must stay the same between renders. */
function useLive<Value>(
  initial: Value,
  read: () => Promise<Value>,
  subscribe: (hear: () => void) => () => void,
): Value {
  const [value, setValue] = useState(initial);
  useLayoutEffect(() => {
    const refresh = (): void => void read().then(setValue);
    refresh();
    return subscribe(refresh);
  }, [read, subscribe]);
  return value;
}

export function useSettings(): Settings {
  return useLive(DEFAULT_SETTINGS, storedSettings.read, storedSettings.watch);
}

export function useSites(): string[] {
  return useLive<string[]>([], automaticSites, onSitesChanged);
}

const readShortcuts = async (): Promise<Commands.Command[]> =>
  (await browser.commands.getAll()).filter(({ name }) => !name?.startsWith('_'));

/** Shortcuts are changed on a page of the browser's, so they are read again when the user comes back. */
function onReturn(hear: () => void): () => void {
  addEventListener('focus', hear);
  return () => removeEventListener('focus', hear);
}

export function useShortcuts(): Commands.Command[] {
  return useLive([], readShortcuts, onReturn);
}
