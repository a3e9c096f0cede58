import type { ThreadPlatform } from './types.ts';

/** Its script draws `.topic-post`. Crawlers, and so saved pages, get `.crawler-post` instead. */
export const discourse: ThreadPlatform = {
  kind: 'thread',
  posts: ['.topic-post', '.crawler-post[id]'],
  words: ['.cooked'],
};
