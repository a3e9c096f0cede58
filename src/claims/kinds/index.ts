import { age } from './age.ts';
import { figure } from './figure.ts';
import type { Kind } from './kind.ts';
import { oldFigure } from './old-figure.ts';
import { plan } from './plan.ts';
import { post } from './post.ts';
import { price } from './price.ts';
import { record } from './record.ts';
import { rule } from './rule.ts';
import { status } from './status.ts';
import { version } from './version.ts';

/** The kinds of claim, in the order of the networks' outputs. A new one goes last. */
export const KINDS = {
  plan,
  status,
  post,
  figure,
  price,
  record,
  rule,
  version,
  age,
  'old-figure': oldFigure,
} satisfies Record<string, Kind>;

export type ClaimKind = keyof typeof KINDS;
export const CLAIM_KINDS = Object.keys(KINDS) as ClaimKind[];
