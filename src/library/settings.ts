import { localDay } from '../calendar/index.ts';
import { type CheckSettings, SENSITIVITIES } from '../expiry/types.ts';
import { parseTypedDate, parseTypedDay } from '../formats/typed-date.ts';
import { InputError } from '../limits.ts';

type TypedSettings = Partial<Record<'published' | 'today' | 'sensitivity' | 'dateStyle', string>>;

/** `prefix` goes before an option's name in an error. */
export function parseSettings({ published, today, sensitivity, dateStyle }: TypedSettings, prefix = ''): CheckSettings {
  return {
    today: today === undefined ? localDay(new Date()) : parseTypedDay(String(today), `${prefix}today`),
    published: published === undefined ? undefined : parseTypedDate(String(published), `${prefix}published`),
    sensitivity: oneOf(SENSITIVITIES, sensitivity, `${prefix}sensitivity`),
    dateStyle: oneOf(['day-first', 'month-first'], dateStyle, prefix ? `${prefix}date-style` : 'dateStyle'),
  };
}

/** An option's value, if it was given and is one of the choices. */
export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  value: string | undefined,
  option: string,
): Choice | undefined {
  const choice = choices.find((known) => known === value);
  if (value === undefined || choice) return choice;
  const allowed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
  throw new InputError(`${option} must be ${allowed}, not "${value}".`);
}
