// Where each product of src/releases/products.ts comes from in endoflife.date.
import { RUNNERS } from '../../src/releases/products.ts';

/** A release as endoflife.date records it. `true` is an end on an unknown day, and `false` no end yet. */
export interface Cycle {
  releaseCycle: string;
  releaseDate: string;
  releaseLabel?: string;
  codename?: string;
  eol: string | boolean;
  /** The end of extended support. */
  eoes?: string | boolean;
}

export interface Source {
  /** With several makers, a release lasts as long as any supports it. */
  ids: readonly string[];
  /** The version as people write it. Cycles with the same one are merged. */
  version?: (cycle: Cycle) => string | undefined;
  codename?: (cycle: Cycle) => string | undefined;
  /** Cycles for special editions, which count as extended support. */
  special?: RegExp;
  /** Extended support is free and needs no action, so it counts as ordinary. */
  extendedIsFree?: boolean;
  /** A version gains cycles for as long as it lives, so an end that is still ahead will move. */
  rolling?: boolean;
  /** No release will follow, so the name alone has an end. */
  discontinued?: boolean;
}

const leadingNumber = ({ releaseCycle }: Cycle): string | undefined => /^[\d.]+/.exec(releaseCycle)?.[0];
const firstWord = ({ codename }: Cycle): string | undefined => codename?.split(' ')[0];
/** "2008 R2", from "2008-r2-sp1" or "2008 R2 'Kilimanjaro' SP3". */
function yearAndRevision(label: string): string | undefined {
  const year = /^(?:19|20)\d\d/.exec(label)?.[0];
  return year && /\br2\b/i.test(label) ? `${year} R2` : year;
}
const WINDOWS_NAMES: Record<string, string> = { 5: 'XP', 6: 'Vista' };

/** The products whose id isn't their name in lower case, or that need more than an id. */
export const SOURCES: Record<string, Source> = {
  'Node.js': { ids: ['nodejs'] },
  Java: { ids: ['oracle-jdk', 'eclipse-temurin', 'amazon-corretto', 'azul-zulu'] },
  Ruby: { ids: ['ruby'], version: ({ releaseCycle }) => releaseCycle.split('.', 2).join('.') },
  '.NET': { ids: ['dotnet'] },
  '.NET Framework': { ids: ['dotnetfx'], version: leadingNumber },
  Ubuntu: { ids: ['ubuntu'], codename: firstWord },
  Debian: { ids: ['debian'], codename: firstWord, extendedIsFree: true },
  Windows: {
    ids: ['windows'],
    version: (cycle) => WINDOWS_NAMES[leadingNumber(cycle) ?? ''] ?? leadingNumber(cycle),
    codename: (cycle) => WINDOWS_NAMES[leadingNumber(cycle) ?? ''],
    special: /-lts$/,
    rolling: true,
  },
  'Windows Server': {
    ids: ['windows-server'],
    version: ({ releaseCycle }) => (/-s?ac$/.test(releaseCycle) ? undefined : yearAndRevision(releaseCycle)),
  },
  macOS: { ids: ['macos'], codename: ({ codename }) => codename },
  'Internet Explorer': { ids: ['internet-explorer'], version: leadingNumber, special: /-/, discontinued: true },
  Office: { ids: ['office'], version: leadingNumber },
  'Visual Studio': { ids: ['visual-studio'], version: ({ codename }) => codename },
  'Exchange Server': { ids: ['msexchange'] },
  'SQL Server': { ids: ['mssqlserver'], version: ({ releaseLabel = '' }) => yearAndRevision(releaseLabel) },
  Rails: { ids: ['ruby-on-rails'] },
  AngularJS: { ids: ['angularjs'], discontinued: true },
  'Next.js': { ids: ['nextjs'] },
  [RUNNERS]: { ids: ['github-actions-runner-images'] },
};

export function sourceOf(product: string): Source {
  return SOURCES[product] ?? { ids: [product.toLowerCase().replaceAll(' ', '-')] };
}
