import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { dataPath, readRows } from './data.ts';

/** A real page, saved for evaluation. */
export interface SavedPage {
  id: string;
  url: string;
  kind: string;
  lang: string;
  published: string | null;
  /** Its last modified or post date. */
  latest: string | null;
}

export function listSavedPages(): SavedPage[] {
  return readRows(dataPath('pages/index.jsonl'));
}

export function htmlOf({ id }: SavedPage): string {
  return gunzipSync(readFileSync(dataPath(`pages/html/${id}.html.gz`))).toString();
}
