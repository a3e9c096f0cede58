import { InputError } from '../../limits.ts';
import type { Span } from '../../text/span.ts';
import type { Content } from '../types.ts';
import { Styles } from './styles.ts';
import { child, parseXml, type XmlElement } from './xml.ts';
import { unzipTexts } from './zip.ts';

/** A part that holds text to check, and its place in the package's `xml`. */
export interface WordPart extends Span {
  name: string;
  root: XmlElement;
}

/** The parts of a .docx that are read or changed. */
export interface WordPackage {
  parts: ReadonlyMap<string, string>;
  /** The part that holds the body. */
  main: WordPart;
  noteParts: WordPart[];
  /** Those parts end to end, so that one offset tells both the part and the place in it. */
  xml: string;
  body: XmlElement;
  styles: Styles;
}

/** Word for the web names the body `document2.xml`. */
const MAIN = /^word\/document\d*\.xml$/;
const NOTES = ['word/footnotes.xml', 'word/endnotes.xml'];
const PARTS =
  /^(?:\[Content_Types\]|word\/(?:document\d*|styles|numbering|comments|footnotes|endnotes))\.xml$|^word\/_rels\/[^/]+\.rels$/;

export function openPackage(content: Content): WordPackage {
  return packageOf(typeof content === 'string' ? new Map() : unzipTexts(content, PARTS));
}

export function packageOf(parts: ReadonlyMap<string, string>): WordPackage {
  let xml = '';
  const append = (name: string): WordPart => {
    const [text, start] = [parts.get(name) ?? '', xml.length];
    xml += text;
    return { name, root: parseXml(text, start), start, end: xml.length };
  };
  const main = append([...parts.keys()].find((name) => MAIN.test(name)) ?? '');
  const body = child(main.root, 'w:body');
  if (!body) {
    throw new InputError('This is not a .docx file, or it has a password. Open it and save it as an ordinary .docx.');
  }
  const noteParts = NOTES.map(append);
  return { parts, main, noteParts, xml, body, styles: new Styles(parseXml(parts.get('word/styles.xml') ?? '')) };
}

export function relationsOf(part: string): string {
  return `${part.replace('word/', 'word/_rels/')}.rels`;
}
