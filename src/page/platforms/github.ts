import type { ThreadPlatform } from './types.ts';

/** Issues, pull requests and discussions, in the older markup and then the newer. */
export const gitHub: ThreadPlatform = {
  kind: 'thread',
  posts: ['.js-discussion .timeline-comment', '[data-testid="issue-body"]', '.react-issue-comment'],
  words: ['.markdown-body'],
  // A permalink to some lines of code is drawn as a box that holds them.
  asides: ['.Box:has(> .blob-wrapper-embedded)'],
};
