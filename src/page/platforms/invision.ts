import type { ThreadPlatform } from './types.ts';

/** Invision Community. The note of an edit stands among a post's words, so they have no rule. */
export const invision: ThreadPlatform = {
  kind: 'thread',
  posts: ['article.cPost'],
};
