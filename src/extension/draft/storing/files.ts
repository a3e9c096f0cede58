// The files that drafts were opened from, by draft. One Word file with photographs would fill the extension's storage.
import { clear, createStore, del, get, set } from 'idb-keyval';

const FILES = createStore('draft-files', 'files');

export const readFile = (id: string): Promise<Uint8Array | undefined> => get(id, FILES);
export const writeFile = (id: string, bytes: Uint8Array): Promise<void> => set(id, bytes, FILES);
export const removeFile = (id: string): Promise<void> => del(id, FILES);
export const clearFiles = (): Promise<void> => clear(FILES);
