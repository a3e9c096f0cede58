import type { ClaimKind } from '../kind-names.ts';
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

export const KINDS: Record<ClaimKind, Kind> = {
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
};
