// The dates in a page's JSON-LD.
import type { Document } from '../../dom.ts';
import { type DateCandidate, type Role, readStamp } from '../candidate.ts';

export type Entity = Record<string, unknown>;

const ARTICLE = /Article|Posting|Report|Review$|Recipe|HowTo$|Question|Blog$|Episode/i;
const PAGE = /Page$|CreativeWork|Dataset/i;
const PROPERTIES: [name: string, role: Role, share: number][] = [
  ['datePublished', 'published', 1],
  ['dateCreated', 'published', 0.6],
  ['uploadDate', 'published', 0.6],
  ['dateModified', 'modified', 1],
];

/** The entities that describe the page itself. Those nested deeper are its comments, images and related stories. */
export function readEntities(document: Document): Entity[] {
  const blocks = [...document.querySelectorAll('script[type^="application/ld+json"]')];
  const tops = blocks.flatMap((block) => entitiesIn(parseBlock(block.textContent ?? '')));
  const listed = tops.flatMap((entity) => [entity, ...entitiesIn(entity['@graph'])]);
  return listed.flatMap((entity) => [
    entity,
    ...(Array.isArray(entity.mainEntity) ? [] : entitiesIn(entity.mainEntity)),
  ]);
}

export function entitiesIn(value: unknown): Entity[] {
  return [value].flat().filter((item): item is Entity => typeof item === 'object' && item !== null);
}

export function hasType(entity: Entity, type: RegExp): boolean {
  return [entity['@type']].flat().some((name) => typeof name === 'string' && type.test(name));
}

/** A value may come in a list, or as `{"@value": ...}`. */
function literalOf(value: unknown): unknown {
  return entitiesIn(value)[0]?.['@value'] ?? [value].flat()[0];
}

function parseBlock(text: string): unknown {
  try {
    // Templates often leave line breaks inside strings, or wrap the block in CDATA.
    return JSON.parse(text.replace(/\s+/g, ' ').replace(/(\/\/|\/\*)? ?(<!\[CDATA\[|\]\]>)( ?\*\/)?|; ?$/g, ''));
  } catch {
    // A broken block still describes the page. Its first dates are taken as weak evidence.
    const pairs = [
      ...text.replaceAll('&quot;', '"').matchAll(/"(datePublished|dateModified)"\s*:\s*"([^"]{4,40})"/g),
    ].reverse();
    return { '@type': 'WebPage', ...Object.fromEntries(pairs.map(([, name, value]) => [name, value])) };
  }
}

export function jsonLdCandidates(entities: Entity[]): DateCandidate[] {
  const firstArticle = entities.find((entity) => hasType(entity, ARTICLE) && entity.datePublished);
  const weightOf = (entity: Entity): number => {
    if (entity === firstArticle) return 5;
    if (hasType(entity, ARTICLE)) return 4;
    if (hasType(entity, PAGE) || !entity['@type']) return 3.5;
    // A video may be the page, or an old clip embedded in it, so it only backs up other evidence.
    return hasType(entity, /VideoObject/) ? 1.5 : 0;
  };
  return entities.flatMap((entity) =>
    PROPERTIES.flatMap(([name, role, share]): DateCandidate[] => {
      const weight = weightOf(entity) * share;
      const stamp = weight > 0 && readStamp(literalOf(entity[name]));
      return stamp ? [{ ...stamp, role, source: 'metadata', weight }] : [];
    }),
  );
}
