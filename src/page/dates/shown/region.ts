// Where a page's publisher is, as far as that tells how it writes 03/04/2019.

import type { DateStyle } from '../../../calendar/index.ts';
import type { Document } from '../../dom.ts';
import { readEntities } from '../sources/json-ld.ts';

const DAY_FIRST_COUNTRIES =
  'uk|gb|ie|au|nz|in|pk|bd|lk|sg|my|hk|ng|gh|ke|za|ae|il|eu|de|at|ch|fr|es|it|nl|be|dk|no|fi|pl|pt|cz|gr|tr|ru|br|mx|ar';
/** As in `en-GB` and `en_AU`. `en-US` proves nothing, as it is most software's default. */
const DAY_FIRST_LOCALE = new RegExp(`(?<![a-z])[a-z]{2}[-_](?:${DAY_FIRST_COUNTRIES}|001|150)(?![a-z])`, 'i');
const DAY_FIRST_HOST = new RegExp(String.raw`\.(?:${DAY_FIRST_COUNTRIES}|scot|wales|london)$`);
/** A site's edition: `uk.example.com`, `/au/`, `/en-gb/`, `?lang=en-IE`. Alone, most countries' codes are also words. */
const DAY_FIRST_EDITION = new RegExp(
  `(?:^|[/=])(?:uk|gb|ie|au|nz|en[-_/](?:${DAY_FIRST_COUNTRIES}))(?:[/&]|$|(?<=^[^/]*)[.])`,
  'i',
);
const MONTH_FIRST_HOST = /\.(?:gov|mil|edu|us)$/;
const LANGUAGE_TAGS =
  'meta[property="og:locale"], meta[http-equiv="content-language" i], meta[name$="language" i], meta[itemprop="inLanguage"]';

/** Each order that the page's addresses or declared languages point to. */
export function regionalOrders(document: Document, addresses: string[]): DateStyle[] {
  const urls = addresses.filter((address) => URL.canParse(address)).map((address) => new URL(address));
  const isDayFirst =
    urls.some(
      (url) => DAY_FIRST_HOST.test(url.hostname) || DAY_FIRST_EDITION.test(url.host + url.pathname + url.search),
    ) || declaredLanguages(document, addresses).some((language) => DAY_FIRST_LOCALE.test(language));
  const isMonthFirst = urls.some(({ hostname }) => MONTH_FIRST_HOST.test(hostname));
  return [...(isDayFirst ? (['day-first'] as const) : []), ...(isMonthFirst ? (['month-first'] as const) : [])];
}

function declaredLanguages(document: Document, addresses: string[]): string[] {
  const values = (selector: string, name: string): unknown[] =>
    Array.from(document.querySelectorAll(selector), (element) => element.getAttribute(name));
  // The other versions of a page are listed beside its own.
  const ownVersions = [...document.querySelectorAll('link[hreflang]')].filter((link) =>
    addresses.includes(link.getAttribute('href') ?? ''),
  );
  return [
    ...['lang', 'xml:lang'].flatMap((name) => values('html, body, main, article', name)),
    ...values(LANGUAGE_TAGS, 'content'),
    ...(ownVersions.length === 1 ? ownVersions.map((link) => link.getAttribute('hreflang')) : []),
    ...readEntities(document).map(({ inLanguage }) => inLanguage),
  ].filter((value) => typeof value === 'string');
}
