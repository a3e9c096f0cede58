import { strToU8, zipSync } from 'fflate';

const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (runs: string, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

export const noteMark = (kind: string, id: number) => `<w:r><w:${kind}Reference w:id="${id}"/></w:r>`;

/** The part that holds the footnotes or endnotes, whose ids count from 1. */
export function notesPart(kind: string, ...notes: string[]) {
  const markup = notes.map((note, at) => `<w:${kind} w:id="${at + 1}">${note}</w:${kind}>`);
  return { [`word/${kind}s.xml`]: `<w:${kind}s ${NAMESPACE}>${markup.join('')}</w:${kind}s>` };
}

/** The parts of a .docx that are read. `styles` maps ids to names, which markup may follow after a bar. */
export function docx(body: string, styles: Record<string, string> = {}, parts: Record<string, string> = {}) {
  const names = Object.entries(styles).map(([id, style]) => {
    const [name, markup = ''] = style.split('|');
    return `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${markup}</w:style>`;
  });
  return zipSync({
    'word/document.xml': strToU8(`<?xml version="1.0"?><w:document ${NAMESPACE}><w:body>${body}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles ${NAMESPACE}>${names.join('')}</w:styles>`),
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  });
}
