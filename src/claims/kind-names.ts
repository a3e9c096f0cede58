/** In the order of the networks' outputs. */
export const CLAIM_KINDS = [
  'plan',
  'status',
  'post',
  'figure',
  'price',
  'record',
  'rule',
  'version',
  'age',
  'old-figure',
] as const;

export type ClaimKind = (typeof CLAIM_KINDS)[number];
