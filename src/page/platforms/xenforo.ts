import type { ThreadPlatform } from './types.ts';

/** Versions 2 and 1, and the `.MessageCard` theme that many car and hobby forums share. */
export const xenForo: ThreadPlatform = {
  kind: 'thread',
  posts: ['article.message[data-author]', 'li.message[data-author]', '.MessageCard'],
  words: ['.bbWrapper'],
  asides: ['.message-signature', '.bbCodeBlock-title'],
};
