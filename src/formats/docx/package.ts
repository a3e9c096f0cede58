import { InputError } from '../../limits.ts';
import type { Content } from '../types.ts';
import { Styles } from './styles.ts';
import { child, parseXml, type XmlElement } from './xml.ts';
import { unzipTexts } from './zip.ts';

/** The parts of a .docx that are read or changed. */
export interface WordPackage {
  parts: ReadonlyMap<string, string>;
  /** The name and text of the part that holds the body. */
  main: string;
  xml: string;
  body: XmlElement;
  styles: Styles;
}

/** Word for the web names the body `document2.xml`. */
const MAIN = /^word\/document\d*\.xml$/;
const PARTS =
  /^(?:\[Content_Types\]|word\/(?:document\d*|styles|numbering|comments|footnotes|endnotes))\.xml$|^word\/_rels\/[^/]+\.rels$/;

export function openPackage(content: Content): WordPackage {
  const parts = typeof content === 'string' ? new Map<string, string>() : unzipTexts(content, PARTS);
  const main = [...parts.keys()].find((name) => MAIN.test(name)) ?? '';
  const xml = parts.get(main) ?? '';
  return { parts, main, xml, body: bodyOf(xml), styles: new Styles(parseXml(parts.get('word/styles.xml') ?? '')) };
}

export function bodyOf(xml: string): XmlElement {
  const body = child(parseXml(xml), 'w:body');
  if (body) return body;
  throw new InputError('This is not a .docx file, or it has a password. Open it and save it as an ordinary .docx.');
}

export function relationsOf(part: string): string {
  return `${part.replace('word/', 'word/_rels/')}.rels`;
}
