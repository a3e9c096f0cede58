// Working the popup as an editor would, by keyboard.
import { until } from '../../e2e/harness/index.ts';
import type { Target } from '../../e2e/harness/target.ts';

/** A selector for the card of a sentence in the list on show. */
export async function cardOf(popup: Target, sentence: string) {
  const find = (text) =>
    [...document.querySelectorAll('.finding')].findIndex((one) => one.textContent.includes(text)) + 1;
  return `.finding:nth-child(${await until(() => popup.evaluate(find, sentence), sentence)})`;
}

export const focused = (popup: Target) => popup.evaluate(() => document.activeElement.textContent);

/** Focuses a control and presses Enter. A link closes the popup before it can answer. */
export async function activate(popup: Target, selector: string, label: string) {
  const focus = ([css, text]) => {
    const control = [...document.querySelectorAll(css)].find((one) => one.textContent.includes(text));
    control?.focus();
    return Boolean(control);
  };
  await until(() => popup.evaluate(focus, [selector, label]), label);
  await popup.press('Enter').catch(() => {});
}

export async function onCard(popup: Target, sentence: string, label: string) {
  const card = await cardOf(popup, sentence);
  await activate(popup, `${card} .wiki-tools :is(button, a)`, label);
  return card;
}

export async function tabTo(popup: Target, label: string) {
  await until(async () => {
    await popup.press('Tab');
    return (await focused(popup)) === label;
  }, label);
}
