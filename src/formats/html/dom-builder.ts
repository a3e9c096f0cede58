// Lets parse5 build the light DOM as it reads. Its own tree, with positions, takes ten times the memory.
import { html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { checkNesting, checkNodeCount } from '../../page/limits.ts';
import { LightDocument, LightElement, type LightNode, LightParent, LightText } from './dom-nodes.ts';

export type LightTree = TreeAdapterTypeMap<
  LightNode,
  LightParent,
  LightNode,
  LightDocument,
  LightParent,
  LightElement,
  LightParent,
  LightText,
  LightElement,
  never
>;

const NO_ATTRIBUTES: Token.Attribute[] = [];
/** Stands for every comment, and is never added to the tree. */
const COMMENT = new LightParent();

/** The parser adds to a string piece by piece, and V8 keeps 32 bytes a piece until something searches the string. */
export function compact(text: string): string {
  /^/.test(text);
  return text;
}

export class TreeBuilder implements TreeAdapter<LightTree> {
  /** What each <template> holds, which is not among its children. */
  readonly templates = new Map<LightElement, LightParent>();
  readonly noscripts: LightElement[] = [];
  /** The text that was last added to. */
  text = new LightText('');
  /** Where the source that is being parsed starts in the whole page. */
  offset = 0;

  #mode = html.DOCUMENT_MODE.NO_QUIRKS;
  #depth = 0;
  #nodes = 0;
  readonly #names = new Map<string, string>();
  readonly #foreign = new Map<LightElement, html.NS>();

  createElement(tagName: string, namespace: html.NS, attributes: Token.Attribute[]): LightElement {
    checkNodeCount(++this.#nodes);
    const own = attributes.map(({ name, value }) => ({ name: this.#shared(name), value: compact(value) }));
    const element = new LightElement(this.#shared(tagName), own.length > 0 ? own : NO_ATTRIBUTES);
    if (namespace !== html.NS.HTML) this.#foreign.set(element, namespace);
    if (tagName === 'noscript') this.noscripts.push(element);
    return element;
  }

  createCommentNode(): LightParent {
    this.#startText();
    return COMMENT;
  }

  insertBefore(parent: LightParent, node: LightNode, next: LightNode | null): void {
    if (node !== COMMENT) parent.insertBefore(node, next);
  }

  insertTextBefore(parent: LightParent, data: string, next: LightNode | null): void {
    const previous = next ? next.previousSibling : parent.lastChild;
    if (previous !== this.text) parent.insertBefore(this.#startText(), next);
    this.text.data += data;
  }

  adoptAttributes(element: LightElement, attributes: Token.Attribute[]): void {
    element.attributes = [...element.attributes, ...attributes.filter(({ name }) => !element.hasAttribute(name))];
  }

  setNodeSourceCodeLocation(node: LightNode, location: Token.Location | null): void {
    if (!location || !(node instanceof LightText)) return;
    if (node.start < 0) node.start = this.offset + location.startOffset;
    node.end = this.offset + location.endOffset;
  }

  // The parser's time grows with the square of the depth, so the limit has to apply while it runs.
  onItemPush = (): void => checkNesting(++this.#depth);
  onItemPop = (): number => this.#depth--;

  setDocumentMode = (_: LightDocument, mode: html.DOCUMENT_MODE): void => {
    this.#mode = mode;
  };
  getDocumentMode = (): html.DOCUMENT_MODE => this.#mode;
  createDocument = (): LightDocument => new LightDocument();
  createDocumentFragment = (): LightParent => new LightParent();
  appendChild = (parent: LightParent, node: LightNode): void => this.insertBefore(parent, node, null);
  createTextNode = (data: string): LightText => new LightText(data, -1);
  insertText = (parent: LightParent, data: string): void => this.insertTextBefore(parent, data, null);
  detachNode = (node: LightNode): void => node.remove();
  setTemplateContent = (template: LightElement, content: LightParent): void => {
    this.templates.set(template, content);
  };
  getTemplateContent = (template: LightElement): LightParent => this.templates.get(template) as LightParent;
  getAttrList = (element: LightElement): Token.Attribute[] => [...element.attributes];
  getChildNodes = (parent: LightParent): LightNode[] => parent.childNodes;
  getFirstChild = (parent: LightParent): LightNode | null => parent.firstChild;
  getParentNode = (node: LightNode): LightParent | null => node.parentNode;
  getNamespaceURI = (element: LightElement): html.NS => this.#foreign.get(element) ?? html.NS.HTML;
  getTagName = (element: LightElement): string => element.localName;
  getTextNodeContent = (text: LightText): string => text.data;
  getCommentNodeContent = (): string => '';
  isElementNode = (node: LightNode): node is LightElement => node.nodeType === 1;
  isTextNode = (node: LightNode): node is LightText => node.nodeType === 3;
  isCommentNode = (node: LightNode): node is LightParent => node === COMMENT;

  // Nothing reads the doctype, or where an element stands.
  isDocumentTypeNode = (_: LightNode): _ is never => false;
  getDocumentTypeNodeName = (doctype: never): string => doctype;
  getDocumentTypeNodePublicId = this.getDocumentTypeNodeName;
  getDocumentTypeNodeSystemId = this.getDocumentTypeNodeName;
  getNodeSourceCodeLocation = (): null => null;
  setDocumentType(): void {}
  updateNodeSourceCodeLocation(): void {}

  #startText(): LightText {
    checkNodeCount(++this.#nodes);
    compact(this.text.data);
    this.text = this.createTextNode('');
    return this.text;
  }

  #shared(name: string): string {
    const known = this.#names.get(name);
    if (known === undefined) this.#names.set(name, name);
    return known ?? name;
  }
}
