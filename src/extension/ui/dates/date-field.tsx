import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type DateStyle, formatDate, type PartialDate } from '../../../calendar/index.ts';
import { messageOf } from '../../messages.ts';

interface Props {
  label: string;
  value: PartialDate | null;
  dateStyle?: DateStyle;
  placeholder: string;
  /** Throws an error that is fit to show. */
  parse(typed: string, field: string): PartialDate;
  /** Null means that the field was emptied. */
  onChange(date: PartialDate | null): void;
  /** Hears whether the field shows an error. */
  onProblem?(hasProblem: boolean): void;
  /** With it the date is sent by a button; without, on leaving the field. Enter works in both. */
  submitLabel?: string;
  takesFocus?: boolean;
  children?: ComponentChildren;
}

/** Takes a date in any usual spelling. A date picker would refuse "March 2019", which may be all that is known. */
export function DateField(props: Props): VNode {
  const { label, value, dateStyle, placeholder, parse, onChange, submitLabel, takesFocus, children } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  const shown = typed ?? (value ? formatDate(value, dateStyle) : '');

  const reset = (): void => {
    setTyped(null);
    setProblem('');
  };
  useLayoutEffect(reset, [value]);
  useLayoutEffect(() => props.onProblem?.(problem !== ''), [problem]);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    input.current?.focus();
    input.current?.select();
  }, [takesFocus]);

  const submit = (): void => {
    try {
      const text = input.current?.value.trim();
      onChange(text ? parse(text, label) : null);
      reset();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (typed !== null || submitLabel) submit();
  };

  return (
    <form class="field" onSubmit={onSubmit}>
      <label for={id}>{label}</label>
      <div class="row">
        <input
          id={id}
          ref={input}
          type="text"
          autocomplete="off"
          value={shown}
          placeholder={placeholder}
          aria-invalid={problem !== ''}
          aria-describedby={`${id}-problem`}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={() => typed !== null && !submitLabel && submit()}
        />
        {submitLabel && (
          <button type="submit" class="button primary">
            {submitLabel}
          </button>
        )}
        {children}
      </div>
      <p id={`${id}-problem`} class="problem" role="status">
        {problem}
      </p>
    </form>
  );
}
