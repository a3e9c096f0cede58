import type { ThreadPlatform } from './types.ts';

/** The present site, then old.reddit.com. A comment holds its replies. */
export const reddit: ThreadPlatform = {
  kind: 'thread',
  posts: ['shreddit-post', 'shreddit-comment', '.sitetable > .thing[data-fullname]'],
  words: ['[slot="text-body"]', '[slot="comment"]', '.usertext-body'],
  stamps: ['created-timestamp', 'created'],
  headline: ['.comments-page .linklisting a.title'],
};
