// The dates in a page's meta tags and microdata.
import type { Document, Element } from '../../dom.ts';
import { type DateCandidate, type Role, readStamp } from '../candidate.ts';

/** Matched against a tag's name with all but its letters removed. The first match counts. */
const NAMES: [name: RegExp, role: Role | null, weight: number][] = [
  [/expir|embargo|valid|copyright|cache|render|video|image|event|cover|start|end(date|time)/, null, 0],
  [/modif|updated|revis|lastmod|moddate|lastupdate/, 'modified', 4],
  [/articlepublishedtime$|^datepublished$|firstpublish|originalpubl/, 'published', 4.5],
  [/publish(ed)?(date|time|at|on|$)|pub(lication)?date|datepub|issued|citation(online)?date/, 'published', 4],
  [/created|creation(date|time)|(article|post|release|display|content)date|dateposted/, 'published', 3],
  [/^(dc|dcterms|sailthru|og|article|p)?date$/, 'published', 3],
];

export function metaCandidates(document: Document, isStray: (element: Element) => boolean): DateCandidate[] {
  const tags = document.querySelectorAll('meta[content], [itemprop*="date"], [property*="date"]');
  return [...tags].flatMap((tag): DateCandidate[] => {
    const names = ['property', 'name', 'itemprop', 'http-equiv'].flatMap(
      (key) => tag.getAttribute(key)?.split(' ') ?? [],
    );
    const plain = names.map((name) => name.toLowerCase().replace(/[^a-z]/g, ''));
    const [, role, weight = 0] = NAMES.find(([pattern]) => plain.some((name) => pattern.test(name))) ?? [];
    if (!role) return [];
    const stamp = readStamp(tag.getAttribute('content') ?? tag.getAttribute('datetime') ?? tag.textContent);
    return stamp && (tag.matches('meta:not([itemprop])') || !(isOfPart(tag) || isStray(tag)))
      ? [{ ...stamp, role, source: 'metadata', weight }]
      : [];
  });
}

/** Microdata also dates the things that a page holds or reviews. */
function isOfPart(tag: Element): boolean {
  const type = tag.parentElement?.closest('[itemscope]')?.getAttribute('itemtype') ?? '';
  return /\/(Comment|Answer|\w+Object|\w*Event|Person|Book|Movie|Product)$/.test(type);
}
