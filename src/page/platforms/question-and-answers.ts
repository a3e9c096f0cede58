import type { ThreadPlatform } from './types.ts';

/** The class names that home-made question sites tend to choose. */
export const questionAndAnswers: ThreadPlatform = {
  kind: 'thread',
  posts: ['.question:has(time):has(~ .answer)', '.question ~ .answer:has(time)'],
};
