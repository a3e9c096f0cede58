import table from '../../models/releases.json' with { type: 'json' };
import type { ProductRecord, Release } from './types.ts';

const RECORDS: Record<string, ProductRecord> = table.products;

function entry(entries: Record<string, string> | undefined, key: string): string | undefined {
  return entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** One product and number for each release: Java 1.8 is Java 8, and .NET 4.5 is the older Framework. */
function canonical(product: string, version: string): [string, string] {
  if (product === 'Java') return [product, version.replace(/^1\.(?=[5-9])/, '')];
  if (product === '.NET' && /^(4|3\.5)/.test(version)) return ['.NET Framework', version];
  return [product, version];
}

function displayName(product: string, version: string): string {
  const isCore = product === '.NET' && Number.parseInt(version, 10) < 5;
  return `${product}${isCore ? ' Core' : ''} ${version}`.trim();
}

export function versionOfCodename(product: string, codename: string): string | undefined {
  return entry(RECORDS[product]?.codenames, codename.toLowerCase());
}

export function codenamesOf(product: string): string[] {
  return Object.keys(RECORDS[product]?.codenames ?? {});
}

/** The narrowest release in the table that holds a version: 3.6 for 3.6.8. With no version, the whole product. */
export function lookUp(writtenProduct: string, writtenVersion: string): Release | null {
  const [product, full] = canonical(writtenProduct, writtenVersion);
  for (const parts = full.split('.'); parts.length > 0; parts.pop()) {
    const version = parts.join('.');
    const [ends, extended] = entry(RECORDS[product]?.releases, version)?.split(' ') ?? [];
    const bound = ends === 'ended' && { endedBy: table.asOf };
    if (ends) return { name: displayName(product, version), ends, ...bound, ...(extended && { extended }) };
  }
  return null;
}

/** Orders the numbered versions of one product. */
export function compareVersions(product: string, a: string, b: string): number {
  return canonical(product, a)[1].localeCompare(canonical(product, b)[1], 'en', { numeric: true });
}
