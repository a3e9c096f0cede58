import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Sensitivity } from '../../expiry/types.ts';
import { LOOKS } from '../content/highlight-styles.ts';
import { type HighlightStyle, type Settings, storedSettings } from '../storage.ts';
import { useSettings } from '../ui/hooks/use-browser.ts';

type Choices<Value extends string> = Record<Value, [label: string, detail: ComponentChildren]>;

const SENSITIVITIES: Choices<Sensitivity> = {
  cautious: ['Cautious', 'Fewer highlights. Only what is very likely to be out of date.'],
  balanced: ['Balanced', 'What is more likely than not to be out of date. Best for reading.'],
  eager: ['Eager', 'More highlights, and more false alarms. Best for editing.'],
};

function preview(style: HighlightStyle): VNode {
  return (
    <span class="prose">
      <mark style={LOOKS[style].strong}>It opens on Friday.</mark>{' '}
      <mark style={LOOKS[style].expired}>Tickets cost £2.</mark>
    </span>
  );
}

const STYLES: Choices<HighlightStyle> = {
  tint: ['Tint', preview('tint')],
  underline: ['Underline', preview('underline')],
  contrast: ['High contrast', preview('contrast')],
};

const UNSAVED = {
  private: 'Options can’t be changed from a private window, as nothing is stored from one.',
  failed: 'That could not be stored. The extension’s storage may be full.',
};

interface ChoiceProps<Value extends string> {
  title: string;
  about: string;
  choices: Choices<Value>;
  value: Value;
  toSettings(value: Value): Settings;
}

function Choice<Value extends string>({ title, about, choices, value, toSettings }: ChoiceProps<Value>): VNode {
  const id = useId();
  const [outcome, setOutcome] = useState({ problem: '' });
  const choose = async (chosen: Value): Promise<void> => {
    const result = await storedSettings.write(toSettings(chosen));
    // A new object redraws the buttons, which puts back a choice that was refused.
    if (result !== 'saved') setOutcome({ problem: UNSAVED[result] });
    else if (outcome.problem) setOutcome({ problem: '' });
  };
  return (
    <section class="card stack">
      <h2 id={id}>{title}</h2>
      <p class="hint">{about}</p>
      <div class="columns" role="radiogroup" aria-labelledby={id}>
        {(Object.keys(choices) as Value[]).map((option) => (
          <label key={option} class="choice">
            <input type="radio" name={id} checked={option === value} onChange={() => choose(option)} />
            <b>{choices[option][0]}</b>
            <span class="hint">{choices[option][1]}</span>
          </label>
        ))}
      </div>
      <p class="problem" role="status">
        {outcome.problem}
      </p>
    </section>
  );
}

export function Preferences(): VNode {
  const settings = useSettings();
  return (
    <>
      <Choice
        title="Sensitivity"
        about="How sure Best Before must be to highlight a sentence. A deadline that has passed is always highlighted."
        choices={SENSITIVITIES}
        value={settings.sensitivity}
        toSettings={(sensitivity) => ({ ...settings, sensitivity })}
      />
      <Choice
        title="Highlight style"
        about="A solid line marks a passed deadline or a near certainty. A dotted line marks the rest."
        choices={STYLES}
        value={settings.highlightStyle}
        toSettings={(highlightStyle) => ({ ...settings, highlightStyle })}
      />
    </>
  );
}
