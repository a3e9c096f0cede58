// A Word document as HTML, with its links, emphasis, lists, tables and notes.
import { decodeXML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';
import { blocksIn, type WordBlock, type WordParagraph, type WordRun, type WordTable } from './body.ts';
import { notesCited } from './notes.ts';
import { createNumberer } from './numbering.ts';
import { relationsOf, type WordPackage, type WordPart } from './package.ts';
import { textOf } from './read.ts';
import { childrenNamed, parseXml, sliceOf, valueAt } from './xml.ts';

const DEEPEST_LIST = 8;

/** The body, or the part that holds the footnotes or the endnotes. */
class PartWriter {
  readonly #xml: string;
  readonly #targets: Map<string | undefined, string | undefined>;
  readonly #numberOf: ReturnType<typeof createNumberer>;
  readonly #cite: (run: WordRun) => string;

  constructor({ parts, xml }: WordPackage, { name }: WordPart, cite: (run: WordRun) => string) {
    const relations = parseXml(parts.get(relationsOf(name)) ?? '').children;
    this.#xml = xml;
    this.#targets = new Map(relations.map(({ attributes }) => [attributes.Id, attributes.Target]));
    this.#numberOf = createNumberer(parseXml(parts.get('word/numbering.xml') ?? ''));
    this.#cite = cite;
  }

  blocks(blocks: readonly WordBlock[]): string {
    let html = '';
    const lists: { id: string; tag: string }[] = [];
    const closeTo = (depth: number): void => {
      while (lists.length > depth) html += `</li></${lists.pop()?.tag}>`;
    };
    for (const block of blocks) {
      const list = 'rows' in block || block.look.level !== undefined ? undefined : block.look.list;
      if (!list) {
        closeTo(0);
        html += 'rows' in block ? this.#table(block) : this.#paragraph(block);
        continue;
      }
      const depth = Math.max(0, Math.min(list.depth, DEEPEST_LIST));
      const { type, number } = this.#numberOf({ id: list.id, depth });
      closeTo(lists[depth]?.id === list.id ? depth + 1 : depth);
      if (lists.length > depth) html += '</li>';
      else {
        html += type ? `<ol type="${type}" start="${number}">` : '<ul>';
        lists.push({ id: list.id, tag: type ? 'ol' : 'ul' });
      }
      html += `<li>${this.#runs((block as WordParagraph).runs)}`;
    }
    closeTo(0);
    return html;
  }

  #table({ rows }: WordTable): string {
    const cell = ({ element, blocks }: WordTable['rows'][number][number]): string =>
      `<td colspan="${Number(valueAt(element, 'w:tcPr', 'w:gridSpan') ?? 1)}">${this.blocks(blocks)}</td>`;
    return `<table>${rows.map((row) => `<tr>${row.map(cell).join('')}</tr>`).join('')}</table>`;
  }

  #paragraph({ look: { level, kind, quoted }, runs }: WordParagraph): string {
    const tag = level === undefined ? (kind === 'code' ? 'pre' : 'p') : `h${Math.min(6, Math.max(1, level))}`;
    const content = this.#runs(runs);
    return content && wrap(wrap(content, tag), quoted && 'blockquote');
  }

  #runs(runs: readonly WordRun[]): string {
    let html = '';
    let open: string | undefined;
    for (const run of runs.filter(({ look }) => !look.unread)) {
      const address = this.#addressOf(run);
      if (address !== open) html += (open ? '</a>' : '') + (address ? `<a href="${escapeUTF8(address)}">` : '');
      open = address;
      const { bold, italic, underlined, code, position } = run.look;
      const raised = (position === 'superscript' && 'sup') || (position === 'subscript' && 'sub');
      const tags = [code && 'code', raised, underlined && 'u', italic && 'em', bold && 'strong'];
      const text = escapeUTF8(textOf(this.#xml, run.element)).replaceAll('\n', '<br>');
      html += (text && tags.reduce<string>(wrap, text)) + this.#cite(run);
    }
    return html + (open ? '</a>' : '');
  }

  #addressOf({ field, instruction }: WordRun): string | undefined {
    const { 'r:id': id, 'w:anchor': anchor, 'w:instr': simple } = field?.attributes ?? {};
    const target = id && this.#targets.get(id);
    if (target) return anchor ? `${target}#${anchor}` : target;
    const parts = instruction.flatMap((run) => childrenNamed(run, 'w:instrText'));
    const words = simple ?? decodeXML(parts.map(({ inner }) => sliceOf(this.#xml, inner)).join(''));
    return /^\s*HYPERLINK\s+"([^"]+)"/.exec(words)?.[1];
  }
}

function wrap(html: string, tag: string | false): string {
  return tag ? `<${tag}>${html}</${tag}>` : html;
}

export function wordToHtml(word: WordPackage): string {
  const blocks = blocksIn(word.body, word.styles);
  const cited = notesCited(word, blocks);
  const writers = new Map(word.noteParts.map((part) => [part, new PartWriter(word, part, () => '')]));
  const notes: string[] = [];
  const cite = (run: WordRun): string => {
    const note = cited.get(run);
    if (!note) return '';
    const html = writers.get(note.part)?.blocks(blocksIn(note.element, word.styles));
    const number = notes.push(`<li id="note-${notes.length + 1}">${html}</li>`);
    return `<sup><a href="#note-${number}">${number}</a></sup>`;
  };
  const body = new PartWriter(word, word.main, cite).blocks(blocks);
  return notes.length > 0 ? `${body}<hr><ol>${notes.join('')}</ol>` : body;
}
