// Turns endoflife.date's release cycles into the table that the product ships.
import { PRODUCTS, RUNNERS } from '../../src/releases/products.ts';
import type { ProductRecord, Support } from '../../src/releases/types.ts';
import { type Cycle, type Source, sourceOf } from './sources.ts';

const endOf = (value: string | boolean): string => (value === true ? 'ended' : value || 'unknown');

/** Letters sort after digits, so no end beats an end on an unknown day, which beats any known day. */
const latest = (ends: string[]): string | undefined => ends.toSorted().at(-1);

/** Support lasts as long as it does for any of the cycles. */
function supportOf(cycles: Cycle[], { special, extendedIsFree }: Source): Support {
  const isSpecial = ({ releaseCycle }: Cycle): boolean => special?.test(releaseCycle) ?? false;
  const ordinary = cycles.filter((cycle) => !isSpecial(cycle));
  const extensions = ordinary.flatMap(({ eoes }) => (eoes === undefined || eoes === true ? [] : [endOf(eoes)]));
  const ends = latest([...ordinary.map(({ eol }) => endOf(eol)), ...(extendedIsFree ? extensions : [])]) ?? 'unknown';
  const extended = latest(extensions) ?? (cycles.some(isSpecial) ? 'unknown' : ends);
  const isLonger = ends !== 'unknown' && (extended > ends || (ends === 'ended' && extended === 'unknown'));
  return isLonger ? { ends, extended } : { ends };
}

/** "2.7.1" is in the series "2.7" and "2". */
function seriesOf(version: string): string[] {
  const parts = /^[\d.]+$/.test(version) ? version.split('.') : [];
  return parts.slice(1).map((_, index) => parts.slice(0, index + 1).join('.'));
}

function recordOf(cycles: Cycle[], source: Source, asOf: string): ProductRecord {
  const versionOf = source.version ?? ((cycle: Cycle): string => cycle.releaseCycle);
  const named = cycles.flatMap((cycle) => {
    const version = versionOf(cycle);
    return version ? [{ cycle, version }] : [];
  });
  const supportIn = (has: (version: string) => boolean): Support =>
    supportOf(
      named.filter(({ version }) => has(version)).map(({ cycle }) => cycle),
      source,
    );
  const isOver = ({ ends }: Support): boolean => ends === 'ended' || ends < asOf;
  const releases = new Map<string, Support>();
  for (const { version } of named) {
    const support = supportIn((other) => other === version);
    releases.set(version, source.rolling && !isOver(support) ? { ends: 'unknown' } : support);
  }

  for (const series of new Set(named.flatMap(({ version }) => seriesOf(version)))) {
    const support = supportIn((version) => version.startsWith(`${series}.`));
    // A series that still had support may gain releases, so its end isn't known.
    if (isOver(support) && !releases.has(series)) releases.set(series, support);
  }
  // Cycles come newest first.
  if (source.discontinued)
    releases.set(
      '',
      supportIn((version) => version === named[0]?.version),
    );

  const codenames = named.flatMap(({ cycle, version }) => {
    const codename = source.codename?.(cycle);
    return codename ? [[codename.toLowerCase(), version] as const] : [];
  });
  return {
    releases: Object.fromEntries(
      [...releases].map(([version, support]) => [version, Object.values(support).join(' ')]),
    ),
    ...(codenames.length > 0 && { codenames: Object.fromEntries(codenames) }),
  };
}

export interface ReleaseTable {
  /** The day of the newest release that the source knew. */
  asOf: string;
  products: Record<string, ProductRecord>;
}

export function buildTable(cyclesOf: (id: string) => Cycle[]): ReleaseTable {
  const products = [...PRODUCTS.map(({ name }) => name), RUNNERS].map((name) => {
    const source = sourceOf(name);
    return { name, source, cycles: source.ids.flatMap(cyclesOf) };
  });
  const asOf = latest(products.flatMap(({ cycles }) => cycles.map(({ releaseDate }) => releaseDate))) ?? '';
  return {
    asOf,
    products: Object.fromEntries(products.map(({ name, source, cycles }) => [name, recordOf(cycles, source, asOf)])),
  };
}
