import type { ThreadPlatform } from './types.ts';

/** The prosilver style and those made from it. */
export const phpBB: ThreadPlatform = {
  kind: 'thread',
  posts: ['.post.bg1', '.post.bg2'],
  words: ['.postbody .content'],
  asides: ['.postprofile', 'blockquote cite'],
};
