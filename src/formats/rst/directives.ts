// What the directives of Docutils, Sphinx and their usual extensions hold.

/**
 * `listing` and `unread` hold no prose. The text after the name is the first words of a `note`, a version and then words
 * in a `change`, and the heading of a `titled` block. In any `other` it is a signature or a setting, and prose follows.
 */
export type DirectiveKind = 'listing' | 'unread' | 'note' | 'change' | 'titled' | 'quotation' | 'table' | 'other';

const KINDS: [DirectiveKind, RegExp][] = [
  [
    'listing',
    /code|^(?:parsed-literal|doctest|test(?:setup|cleanup|output)|i?python3?|prompt|console|jupyter-\w+|plot)$/,
  ],
  [
    'unread',
    /graph|uml|diag$|mermaid|include$|^(?:raw|math|toctree|image|index|meta|contents|autosummary|productionlist|csv-table|todo|role|tikz)$/,
  ],
  ['note', /^(?:note|warning|tip|hint|important|caution|danger|attention|error|seealso|centered|impl-detail)$/],
  ['change', /^(?:version-?(?:added|changed|removed|deprecated)|deprecated)$/],
  ['titled', /^(?:admonition|topic|sidebar|rubric|dropdown|card|grid-item-card|(?:group-)?tab(?:-item)?|table)$/],
  ['quotation', /^(?:epigraph|pull-quote|highlights)$/],
  ['table', /^(?:list|flat)-table$/],
];

export function directiveKind(name: string): DirectiveKind {
  return KINDS.find(([, pattern]) => pattern.test(name.toLowerCase()))?.[0] ?? 'other';
}
