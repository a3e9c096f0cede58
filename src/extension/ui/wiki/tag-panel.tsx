import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatDate, type PartialDate } from '../../../calendar/index.ts';
import type { Finding } from '../../../engine/findings.ts';
import { parseTypedDate } from '../../../formats/typed-date.ts';
import {
  canTakeAsOf,
  checkedAsOfTag,
  describePlace,
  suggestTags,
  type Tag,
  type TagContext,
} from '../../../wikipedia/tags.ts';
import { Button } from '../controls/index.tsx';
import { DateField } from '../dates/date-field.tsx';

function TagRow({ tag, children }: { tag: Tag; children: ComponentChildren }): VNode {
  const [outcome, setOutcome] = useState('');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(tag.wikitext).then(
      () => setOutcome(`Copied. ${describePlace(tag)}`),
      () => setOutcome('It could not be copied. Select the wikitext and copy it yourself.'),
    );
  return (
    <div class="tag">
      <code>{tag.wikitext}</code>
      <div class="row">
        {children}
        <Button look="quiet" icon="copy" onClick={copy}>
          Copy<span class="spoken"> the {tag.name} template</span>
        </Button>
      </div>
      <p class="hint" role="status">
        {outcome}
      </p>
    </div>
  );
}

export function EditLink({ url, look = '' }: { url: string; look?: string }): VNode {
  return (
    <a class={`button ${look}`} href={url} target="_blank" rel="noreferrer">
      Edit this section<span class="spoken"> in a new tab</span>
    </a>
  );
}

interface Props {
  finding: Finding;
  context: TagContext;
  /** The buttons that put a tag into an edit. */
  actions(tag: Tag): ComponentChildren;
}

/** Every template that fits a sentence, and the way to edit it by hand. */
export function TagPanel({ finding, context, actions }: Props): VNode {
  const [checked, setChecked] = useState<PartialDate | null>(null);
  const { dateStyle } = context;
  const { citedOn, editUrl, fact } = finding.wiki ?? {};
  const parse = (typed: string): PartialDate => {
    const date = parseTypedDate(typed, 'As of');
    checkedAsOfTag(date, context);
    return date;
  };
  const row = (tag: Tag): VNode => (
    <TagRow key={tag.wikitext} tag={tag}>
      {actions(tag)}
    </TagRow>
  );

  return (
    <div class="stack tag-panel">
      {suggestTags(finding, context).map(row)}
      {canTakeAsOf(finding) && !fact && (
        <DateField
          label="Checked a source? Give its date for {{As of}}"
          value={checked}
          dateStyle={dateStyle}
          placeholder={citedOn ? `It cites one from ${formatDate(citedOn, dateStyle)}` : 'A year, month or day'}
          parse={parse}
          onChange={setChecked}
          submitLabel="Fill in"
        />
      )}
      {checked && row(checkedAsOfTag(checked, context))}
      {editUrl ? (
        !fact && <EditLink url={editUrl} />
      ) : (
        <p class="hint">The wiki shows no edit link for this section. You may need to log in.</p>
      )}
    </div>
  );
}
