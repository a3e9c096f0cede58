import { jsonLine, toJson } from '../../formats/export/json.ts';
import type { Printer } from './index.ts';

export const jsonlPrinter: Printer = {
  document: ({ id, report, error }) =>
    report
      ? toJson({ id, ...report })
      : jsonLine({ id, status: 'error', error, published: null, modified: null, sentences: [], code: [] }),
};
