import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Sensitivity } from '../../expiry/types.ts';
import { LOOKS } from '../content/highlights/styles.ts';
import { type HighlightStyle, type Settings, storedSettings } from '../storage.ts';
import { useSettings } from '../ui/hooks/use-browser.ts';
import { AsidesSwitch } from '../ui/tab/asides-switch.tsx';
import { OPTION_UNSAVED } from '../wording.ts';

type Choices<Value extends string> = Record<Value, [label: string, detail: ComponentChildren]>;

const SENSITIVITIES: Choices<Sensitivity> = {
  cautious: ['Cautious', 'Fewer highlights. Only what is very likely to be out of date.'],
  balanced: ['Balanced', 'What is more likely than not to be out of date. Best for reading.'],
  eager: ['Eager', 'More highlights, and more false alarms. Best for editing.'],
};

function preview(style: HighlightStyle): VNode {
  return (
    <span class="prose">
      <mark style={LOOKS[style].sentence}>
        It <mark style={LOOKS[style].strong}>opens on Friday</mark>. Tickets cost{' '}
        <mark style={LOOKS[style].words}>£2</mark>.
      </mark>
    </span>
  );
}

const STYLES: Choices<HighlightStyle> = {
  tint: ['Tint', preview('tint')],
  underline: ['Underline', preview('underline')],
  contrast: ['High contrast', preview('contrast')],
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
    if (result !== 'saved') setOutcome({ problem: OPTION_UNSAVED[result] });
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
        about="The words that went stale have a solid line if that is nearly certain, and otherwise a dotted one."
        choices={STYLES}
        value={settings.highlightStyle}
        toSettings={(highlightStyle) => ({ ...settings, highlightStyle })}
      />
      <section class="card stack">
        <h2>Details to update</h2>
        <p class="hint">
          A title, an age or an old figure may have moved on in a sentence whose main point holds. These are always
          listed under “To update”.
        </p>
        <AsidesSwitch />
      </section>
    </>
  );
}
