/**
 * What we know of one site platform. Each list holds rules, which are CSS selectors unless it says otherwise.
 * Every rule needs a page in `test/page/sites/<platform>` that is read differently without it.
 */
export type Platform = ThreadPlatform | SitePlatform;

/** Software for forums, questions or issues. */
export interface ThreadPlatform {
  kind: 'thread';
  /** Each post, which may hold its replies. */
  posts: string[];
  /** A post's own words. Without a rule, they are looked for by common class names. */
  words?: string[];
  /** Names of a post's attributes that give its date. Without one, the date is read from the post's heading. */
  stamps?: string[];
  /** Parts of a post that are neither read nor dated, such as its author's details. */
  asides?: string[];
  /** Quotations that are neither a `<blockquote>` nor named as such. */
  quotations?: string[];
  /** The thread's title, where it is not a heading. */
  headline?: string[];
}

/** Software for pages that are rewritten in place. Any one of its signs gives a page its kind. */
export interface SitePlatform {
  kind: 'wiki' | 'docs';
  /** Words in `<meta name="generator">`, in lower case. */
  generators?: string[];
  /** The endings of host names. */
  hosts?: string[];
  /** Markup that only it writes. */
  marks?: string[];
  /** The note of a page's last edit. */
  lastEdit?: string[];
}
