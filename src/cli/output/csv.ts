import { CSV_HEADER, csvLines, csvRows } from '../../formats/export/csv.ts';
import { listed } from '../../library/report.ts';
import { whyUnchecked } from '../outcome.ts';
import type { Printer } from './index.ts';

export const csvPrinter: Printer = {
  header: CSV_HEADER,
  document(outcome) {
    const { id, report } = outcome;
    if (report?.status === 'ok') return csvLines(csvRows(listed({ ...report, id })));
    return csvLines([{ document: id, verdict: report?.status ?? 'error', reason: whyUnchecked(outcome) }]);
  },
};
