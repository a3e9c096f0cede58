export { toCsv } from './csv.ts';
export type { Exportable } from './findings.ts';
export { toJson } from './json.ts';
export { toMarkdown } from './markdown.ts';
