import type { ThreadPlatform } from './types.ts';

/** Microdata, which any site may write. */
export const schemaOrg: ThreadPlatform = {
  kind: 'thread',
  posts: [
    '[itemtype$="schema.org/Question"]',
    '[itemtype$="schema.org/Answer"]',
    '[itemtype$="schema.org/DiscussionForumPosting"]',
    '[itemtype$="/DiscussionForumPosting"] [itemtype$="/Comment"]',
    '[itemprop="liveBlogUpdate"]',
  ],
};
