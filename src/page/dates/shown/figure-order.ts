// Whether a page writes 03/04/2019 day first or month first.

import type { DateStyle } from '../../../calendar/index.ts';
import { findWrittenDates } from '../../../calendar/written-date.ts';
import type { Document } from '../../dom.ts';
import type { Stamp } from '../candidate.ts';
import { addressesOf } from '../sources/address.ts';
import { readLines } from './lines.ts';
import { regionalOrders } from './region.ts';

const SEARCHED_LENGTH = 50_000;

/** Few pages need the answer, so it is worked out on first use. */
export function createOrderFinder(document: Document, url: string | null): () => DateStyle | null {
  let order: DateStyle | null | undefined;
  return () => {
    if (order === undefined) order = findOrder(document, url);
    return order;
  };
}

export function inOrder<T extends Stamp>(stamp: T, pageOrder: () => DateStyle | null): T {
  const { readings } = stamp;
  const order = readings.length === 2 && pageOrder();
  return order ? { ...stamp, readings: [readings[order === 'day-first' ? 0 : 1]] } : stamp;
}

/**
 * One 25/03/2019 proves the order. Failing that, the publisher's country or its "25 March 2019" suggests it.
 * Where the best evidence points both ways there is no answer, and the user is asked.
 */
function findOrder(document: Document, url: string | null): DateStyle | null {
  const { body } = document;
  const lines = body ? readLines(body, { within: body, length: SEARCHED_LENGTH }) : [];
  const dates = lines.flatMap(({ text }) => findWrittenDates(text.slice(0, SEARCHED_LENGTH)));
  const shown = (inWords: boolean): DateStyle[] =>
    dates.flatMap((date) => (date.inWords === inWords && date.order) || []);
  const evidence = [shown(false), regionalOrders(document, addressesOf(document, url)), shown(true)];
  const [order = null, rival] = new Set(evidence.find(({ length }) => length > 0));
  return rival ? null : order;
}
