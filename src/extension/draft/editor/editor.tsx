import './editor.css';
import { standardKeymap } from '@codemirror/commands';
import { search, searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, placeholder } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { HighlightStyle } from '../../storage.ts';
import type { Checklist } from '../checklist/checklist.ts';
import { richPaste } from '../opening/paste.ts';
import type { Session } from '../session.ts';
import { decorate, decorations, setDecorations } from './decorations.ts';

export function editorExtensions(session: Session): Extension {
  const newLine = (view: EditorView): boolean => {
    view.dispatch(view.state.replaceSelection('\n'), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  };
  return [
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'Draft', tabindex: '0' }),
    placeholder('Paste or type your text here, or drop a file.'),
    // The standard Enter is for code: it indents, and trims spaces.
    keymap.of([{ key: 'Enter', run: newLine, shift: newLine }, ...standardKeymap, ...searchKeymap]),
    search({ top: true }),
    decorations,
    richPaste(session),
  ];
}

interface Props {
  session: Session;
  list: Checklist | null;
  highlightStyle: HighlightStyle;
}

export function Editor({ session, list, highlightStyle }: Props): VNode {
  const { view } = session;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void holder.current?.append(view.dom), [view]);
  useLayoutEffect(() => {
    if (list && list.check.text !== session.draft.text) return;
    view.dispatch({ effects: setDecorations.of(list ? decorate(list, highlightStyle) : Decoration.none) });
  }, [list, highlightStyle]);
  return <div ref={holder} class="editor" data-highlight={highlightStyle} />;
}
