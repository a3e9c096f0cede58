import type { ThreadPlatform } from './types.ts';

/** `.fatitem` is the story or comment that the page is about. */
export const hackerNews: ThreadPlatform = {
  kind: 'thread',
  posts: ['table.fatitem', 'tr.comtr'],
  words: ['.toptext', '.commtext'],
  asides: ['.sitebit'],
  headline: ['.fatitem .titleline'],
};
