export const LIMITS = {
  bytes: 20_000_000,
  sentences: 50_000,
  nesting: 512,
  nodes: 3_000_000,
  markdownMarks: 5_000,
} as const;

/** Input that can't be checked. The message is written for the user and names the cause. */
export class InputError extends Error {
  override name = 'InputError';
}
