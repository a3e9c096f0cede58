import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type DateStyle, formatDate, localDay, type PartialDate } from '../../../calendar/index.ts';
import type { Finding } from '../../../engine/findings.ts';
import { parseTypedDate } from '../../../formats/typed-date.ts';
import { canTakeAsOf, checkedAsOfTag, suggestTags, type Tag } from '../../../wikipedia/tags.ts';
import type { Answer } from '../../../wikipedia/types.ts';
import { Button } from '../controls/index.tsx';
import { DateField } from '../dates/date-field.tsx';

const TAG_NAMES = { 'as-of': '{{As of}}', 'needs-update': '[needs update]', when: '[when?]' };

function TagRow({ tag }: { tag: Tag }): VNode {
  const [outcome, setOutcome] = useState('');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(tag.wikitext).then(
      () => setOutcome(`Copied. ${tag.placement}`),
      () => setOutcome('It could not be copied. Select the wikitext and copy it yourself.'),
    );
  return (
    <div class="tag">
      <code>{tag.wikitext}</code>
      <Button icon="copy" onClick={copy}>
        Copy<span class="spoken"> the {tag.name} template</span>
      </Button>
      <p class="hint" role="status">
        {outcome}
      </p>
    </div>
  );
}

interface Props {
  finding: Finding;
  answer: Answer | undefined;
  dateStyle: DateStyle;
}

/** Wikitext to copy, and the way to the editor. Nothing here changes the wiki. */
export function TagPanel({ finding, answer, dateStyle }: Props): VNode {
  const [checked, setChecked] = useState<PartialDate | null>(null);
  const isScheduled = answer && 'isScheduled' in answer && answer.isScheduled;
  const context = { today: localDay(new Date()), dateStyle, isScheduled };
  const { tags = [], citedOn, editUrl } = finding.wiki ?? {};
  const present = [...tags.map((tag) => TAG_NAMES[tag]), ...(isScheduled ? ['{{Update after}}'] : [])];
  const parse = (typed: string): PartialDate => {
    const date = parseTypedDate(typed, 'As of');
    checkedAsOfTag(date, context);
    return date;
  };

  return (
    <div class="stack tag-panel">
      {present.length > 0 && <p class="hint">Already tagged: {present.join(', ')}.</p>}
      {suggestTags(finding, context).map((tag) => (
        <TagRow key={tag.wikitext} tag={tag} />
      ))}
      {canTakeAsOf(finding) && (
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
      {checked && <TagRow key={checked} tag={checkedAsOfTag(checked, context)} />}
      {editUrl ? (
        <a class="button" href={editUrl} target="_blank" rel="noreferrer">
          Edit this section<span class="spoken"> in a new tab</span>
        </a>
      ) : (
        <p class="hint">The wiki shows no edit link for this section. You may need to log in.</p>
      )}
    </div>
  );
}
