import type { ThreadPlatform } from './types.ts';

/** Stack Overflow and its sister sites. A comment has its own date, often years after its post's. */
export const stackExchange: ThreadPlatform = {
  kind: 'thread',
  posts: [
    '.question#question',
    '.answer[id^="answer-"]',
    '#answers > .answer',
    '[itemprop="comment"][id^="follow-up-"]',
    '.js-comments-list > .comment',
  ],
  words: ['.js-post-body', '[id^="follow-up-"] [itemprop="text"]', '.comment-copy'],
};
