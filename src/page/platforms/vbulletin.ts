import type { ThreadPlatform } from './types.ts';

/** Versions 3, 4 and 5, in that order in each list. */
export const vBulletin: ThreadPlatform = {
  kind: 'thread',
  posts: ['table.tborder[id^="post"]', 'li.postcontainer', 'li.b-post'],
  words: ['[id^="post_message_"]', '.js-post__content-text'],
  asides: ['.userinfo'],
  quotations: ['[id^="post_message_"] td.alt2'],
};
