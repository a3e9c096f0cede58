import { jsonLine, jsonParts } from '../../formats/export/json.ts';
import type { Printer } from './index.ts';

export const jsonlPrinter: Printer = {
  document: ({ id, report, error }) =>
    report
      ? jsonParts({ id, ...report })
      : jsonLine({ id, status: 'error', error, published: null, modified: null, sentences: [], code: [] }),
};
