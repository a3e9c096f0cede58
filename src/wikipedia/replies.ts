// The shape of the API's replies about revisions.
import * as v from 'valibot';

export function replyOf<Revision extends v.ObjectEntries, Page extends v.ObjectEntries>(
  revision: Revision,
  page: Page,
) {
  const revisions = v.optional(v.array(v.object({ revid: v.number(), ...revision })), []);
  return v.object({
    continue: v.optional(v.record(v.string(), v.pipe(v.union([v.string(), v.number()]), v.transform(String)))),
    query: v.object({
      pages: v.optional(v.array(v.object({ pageid: v.optional(v.number()), revisions, ...page })), []),
      badrevids: v.optional(v.record(v.string(), v.unknown()), {}),
    }),
  });
}

const content = v.optional(v.string());
// Before MediaWiki 1.32 the content is not in a slot.
export const TEXT = { content, slots: v.optional(v.object({ main: v.optional(v.object({ content })) })) };

/** Null if it is hidden. */
export function textOf({ slots, content }: v.InferOutput<v.ObjectSchema<typeof TEXT, undefined>>): string | null {
  return slots?.main?.content ?? content ?? null;
}
