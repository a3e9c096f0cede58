// How text looks once its styles have been applied (ECMA-376, part 1, 17.7).
import { child, childrenNamed, valueAt, type XmlElement } from './xml.ts';

export interface RunLook {
  /** Hidden, or struck through. */
  unread: boolean;
  bold: boolean;
  italic: boolean;
  underlined: boolean;
  position: string | undefined;
  code: boolean;
}

export interface ParagraphLook {
  /** 0 for the title, and from 1 for headings. */
  level: number | undefined;
  kind: 'prose' | 'code' | 'caption' | 'contents';
  quoted: boolean;
  list: { id: string; depth: number } | undefined;
}

const OFF = new Set(['0', 'false', 'off', 'none']);
// A style's id is in the language of the author's Word. The name of a built-in style is always English.
const CODE_NAME =
  /^(?:(?:source|inline|html) ?code|code(?: ?(?:block|listing|sample|snippet))?|verbatim|source text|macro(?: text)?|preformatted text|html (?:preformatted|keyboard|sample|typewriter))(?: char)?$/i;
const CODE_WORD = /code|listing|program|console|command/i;
const MONOSPACED = /courier|consolas|menlo|monaco|\bmono\b|\bcode\b|lucida console/i;
const QUOTE_NAME = /quot(?:e|ation)s?\b|^(?:footnote ?)?block ?text$/i;

export class Styles {
  readonly #byId: Map<string | undefined, XmlElement>;
  readonly #defaults: XmlElement | undefined;
  readonly #usual: string | undefined;

  constructor(root: XmlElement) {
    const styles = childrenNamed(root, 'w:style');
    this.#byId = new Map(styles.map((style) => [style.attributes['w:styleId'] ?? '', style]));
    this.#defaults = child(root, 'w:docDefaults', 'w:rPrDefault');
    const usual = styles.find(({ attributes: it }) => it['w:type'] === 'paragraph' && !OFF.has(it['w:default'] ?? '0'));
    this.#usual = usual?.attributes['w:styleId'];
  }

  paragraph(paragraph: XmlElement): ParagraphLook {
    const id = this.#styleOf(paragraph);
    const [styles, names] = [this.#chain(id), this.#names(id)];
    const setting = (...path: string[]): string | undefined =>
      [paragraph, ...styles].map((it) => valueAt(it, 'w:pPr', ...path)).find((value) => value !== undefined);
    const named = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
    const heading = /^heading ?(\d)/im.exec(names.join('\n'))?.[1];
    const outline = heading ? Number(heading) : Number(setting('w:outlineLvl') ?? 9) + 1;
    const list = setting('w:numPr', 'w:numId') ?? (named(/^list ?(?:bullet|number)/i) ? '' : '0');
    return {
      level: /^subtitle$/i.test(names[0] ?? '') ? 2 : named(/^title$/i) ? 0 : outline <= 9 ? outline : undefined,
      kind: this.#isCode(id) ? 'code' : named(/^toc ?\d/i) ? 'contents' : named(/^caption$/i) ? 'caption' : 'prose',
      quoted: named(QUOTE_NAME),
      list: list === '0' ? undefined : { id: list, depth: Number(setting('w:numPr', 'w:ilvl') ?? 0) || 0 },
    };
  }

  /** `run` may also be a paragraph's properties, which give the look of its mark. */
  run(run: XmlElement | undefined, paragraph: XmlElement): RunLook {
    const id = valueAt(run, 'w:rPr', 'w:rStyle');
    const [own, inherited] = [this.#chain(id), this.#chain(this.#styleOf(paragraph))];
    const first = (holders: (XmlElement | undefined)[], name: string): string | undefined => {
      const found = holders.map((holder) => child(holder, 'w:rPr', name)).find(Boolean);
      return found && (found.attributes['w:val'] ?? 'true');
    };
    const isOn = (value: string | undefined): boolean => value !== undefined && !OFF.has(value);
    const nearest = (name: string): string | undefined => first([run, ...own, ...inherited, this.#defaults], name);
    // A character style turns off again what the paragraph's style turned on. Direct formatting settles it.
    const toggle = (name: string, styled = inherited): boolean => {
      const direct = first([run], name);
      if (direct !== undefined) return isOn(direct);
      return isOn(first([this.#defaults], name)) || isOn(first(own, name)) !== isOn(first(styled, name));
    };
    return {
      unread: toggle('w:vanish') || toggle('w:strike') || isOn(nearest('w:dstrike')),
      bold: toggle('w:b', []),
      italic: toggle('w:i', []),
      underlined: isOn(first([run], 'w:u')),
      position: nearest('w:vertAlign'),
      code: this.#isCode(id),
    };
  }

  #styleOf(paragraph: XmlElement): string | undefined {
    return valueAt(paragraph, 'w:pPr', 'w:pStyle') ?? this.#usual;
  }

  /** A style, and then those that it is based on. */
  #chain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    let style = this.#byId.get(id);
    for (; style && !chain.includes(style); style = this.#byId.get(valueAt(style, 'w:basedOn'))) chain.push(style);
    return chain;
  }

  #names(id: string | undefined): string[] {
    const names = this.#chain(id).map((style) => valueAt(style, 'w:name') ?? '');
    return names.length > 0 || !id ? names : [id];
  }

  /** "Dress Code" is prose. A name of the author's own counts only with a typewriter's font. */
  #isCode(id: string | undefined): boolean {
    if (id === undefined) return false;
    const names = this.#names(id);
    if (names.some((name) => CODE_NAME.test(name))) return true;
    const font = this.#chain(id)
      .map((style) => child(style, 'w:rPr', 'w:rFonts')?.attributes['w:ascii'])
      .find(Boolean);
    return MONOSPACED.test(font ?? '') && names.some((name) => CODE_WORD.test(name));
  }
}
