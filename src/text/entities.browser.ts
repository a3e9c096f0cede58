// What `#entities` is in the extension. The library's table would be unpacked in every page that is checked.
const known = new Map<string, string>();

/** In an attribute, as in wikitext, "&notit;" is not "&not" and three more characters. */
export function parseEntity(entity: string): string {
  const { body } = new DOMParser().parseFromString(`<body title="${entity}">`, 'text/html');
  return body.title;
}

export function decodeHTMLStrict(text: string): string {
  return text.replace(/&(?:[a-z][a-z\d]*|#\d+|#x[\da-f]+);/gi, (entity) => {
    const decoded = known.get(entity) ?? parseEntity(entity);
    known.set(entity, decoded);
    return decoded;
  });
}
