// Whether a page writes 03/04/2019 day first or month first.
import type { DateStyle } from '../../../calendar/index.ts';
import { findWrittenDates } from '../../../calendar/written-date.ts';
import type { Stamp } from '../candidate.ts';
import { readLines } from './lines.ts';

const DAY_FIRST_COUNTRY = /[-_.](uk|gb|ie|au|nz|in|pk|sg|ng|eu|de|at|ch|fr|es|it|nl|be|dk|no|fi|pl|pt|br|ru)$/i;
const MONTH_FIRST_HOST = /\.(gov|mil|edu|us)$/i;
const SEARCHED_LENGTH = 50_000;

/** Few pages need the answer, so it is worked out on first use. */
export function createOrderFinder(document: Document, address: string): () => DateStyle | null {
  let order: DateStyle | null | undefined;
  return () => {
    if (order === undefined) order = findOrder(document, address);
    return order;
  };
}

export function inOrder<T extends Stamp>(stamp: T, pageOrder: () => DateStyle | null): T {
  const { readings } = stamp;
  const order = readings.length === 2 && pageOrder();
  return order ? { ...stamp, readings: [readings[order === 'day-first' ? 0 : 1]] } : stamp;
}

/** One 25/03/2019 proves the order. Failing that, the publisher's country or its "25 March 2019" suggests it. */
function findOrder(document: Document, address: string): DateStyle | null {
  const { body } = document;
  const lines = body ? readLines(body, { within: body, length: SEARCHED_LENGTH }) : [];
  const dates = lines.flatMap(({ text }) => findWrittenDates(text.slice(0, SEARCHED_LENGTH)));
  const agreedOrder = (inWords: boolean): DateStyle | null => {
    const [order = null, rival] = new Set(dates.flatMap((date) => (date.inWords === inWords && date.order) || []));
    return rival ? null : order;
  };
  return agreedOrder(false) ?? regionalOrder(document, address) ?? agreedOrder(true);
}

/** The custom of the publisher's country. `en-US` proves nothing, as it is most software's default. */
function regionalOrder(document: Document, address: string): DateStyle | null {
  const host = URL.canParse(address) ? new URL(address).hostname : '';
  const language = document.documentElement?.getAttribute('lang') ?? '';
  const locale = document.querySelector('meta[property="og:locale"]')?.getAttribute('content') ?? '';
  if (MONTH_FIRST_HOST.test(host)) return 'month-first';
  return [host, language, locale].some((name) => DAY_FIRST_COUNTRY.test(name)) ? 'day-first' : null;
}
