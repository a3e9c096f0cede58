import { expect, it } from 'vitest';
import { readAfterStory } from './helpers.ts';

it('marks inline code in each sentence, whatever the white space and inner markup', async () => {
  const sentences = await readAfterStory(`<p>We   ran
    <code>git  log</code> first. No code here. <kbd>Tab</kbd> then ran (<code>--since <b>yesterday</b></code>).</p>`);
  const code = sentences.map(({ text, code = [] }) => code.map(({ start, end }) => text.slice(start, end)));
  expect(code).toEqual([['git log'], [], ['Tab', '--since', 'yesterday']]);
});

it('leaves out text that is struck out', async () => {
  const [sentence] = await readAfterStory('<p>The ferry leaves on <del>Monday</del> <s>Tuesday</s> Friday.</p>');
  expect(sentence?.text).toBe('The ferry leaves on Friday.');
});
