import browser from 'webextension-polyfill';
import type { ModelLoader } from '../../lifetime/network.ts';

const fetchedAhead = new Map<string, Promise<Uint8Array>>();

const fetchFile: ModelLoader = async (file) => {
  const response = await fetch(browser.runtime.getURL(`models/${file}`));
  return new Uint8Array(await response.arrayBuffer());
};

/** Starts on a file that will be asked for soon. A failure shows when it is. */
export function fetchAhead(file: string): void {
  const fetching = fetchFile(file);
  fetching.catch(() => {});
  fetchedAhead.set(file, fetching);
}

/** A file fetched ahead is given out once, so that its bytes aren't held beside the runtime's copy. */
export const loadModelFile: ModelLoader = (file) => {
  const fetching = fetchedAhead.get(file) ?? fetchFile(file);
  fetchedAhead.delete(file);
  return fetching;
};
