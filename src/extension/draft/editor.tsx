import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Span } from '../../text/span.ts';
import { Marked } from '../ui/findings/sentence.tsx';
import { changeBetween } from './edits.ts';

export interface EditorMark extends Span {
  kind: 'fact' | 'date';
}

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  text: string;
  marks: readonly EditorMark[];
  /** `isTyping` is false for a paste, a cut or a drop. */
  onEdit(text: string, isTyping: boolean): void;
}

/** Selects a stretch of the draft and scrolls to it, by way of the same words in the copy behind the field. */
export function showInEditor(field: HTMLTextAreaElement, { start, end }: Span): void {
  field.focus({ preventScroll: true });
  field.setSelectionRange(start, end);
  const range = new Range();
  const walker = document.createTreeWalker(field.previousElementSibling ?? field, NodeFilter.SHOW_TEXT);
  for (let offset = start; walker.nextNode(); offset -= (walker.currentNode as Text).length) {
    if (offset >= (walker.currentNode as Text).length) continue;
    range.setStart(walker.currentNode, offset);
    range.setEnd(walker.currentNode, offset + 1);
    const pane = field.closest('.editor') ?? field;
    pane.scrollIntoView({ block: 'nearest' });
    pane.scrollBy(0, range.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 3);
    break;
  }
}

function Layer({ text, marks, kind }: Pick<Props, 'text' | 'marks'> & Pick<EditorMark, 'kind'>): VNode {
  const own = marks.filter((mark) => mark.kind === kind);
  return (
    <div class={`layer ${kind}`} aria-hidden="true">
      <Marked text={text} marks={own} />
      {'\n'}
    </div>
  );
}

/** A textarea can't be highlighted, so it is clear, and lies over unseen copies of its text that carry the marks. */
export function Editor({ field, text, marks, onEdit }: Props): VNode {
  useLayoutEffect(() => {
    const input = field.current;
    if (!input || input.value === text) return;
    // After an undo the caret goes to the change, where setting the value would send it to the end.
    const { end, growth } = changeBetween(input.value, text);
    input.value = text;
    input.setSelectionRange(end + growth, end + growth);
  }, [field, text]);

  return (
    <div class="editor">
      <div class="layers prose">
        <Layer text={text} marks={marks} kind="fact" />
        <Layer text={text} marks={marks} kind="date" />
        <textarea
          ref={field}
          aria-label="Draft"
          placeholder="Paste or type your text here, or drop a file."
          spellcheck={false}
          onInput={({ currentTarget, inputType }) =>
            onEdit(currentTarget.value, !/Paste|Cut|Drop/.test(inputType) && currentTarget.value !== '')
          }
        />
      </div>
    </div>
  );
}
