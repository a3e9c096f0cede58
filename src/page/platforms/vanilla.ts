import type { ThreadPlatform } from './types.ts';

/** The opening post has other markup than the replies. */
export const vanilla: ThreadPlatform = {
  kind: 'thread',
  posts: ['.ItemDiscussion:has(.Message)', '.ItemComment'],
  words: ['.Message'],
};
