import { existsSync, linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fromWord, wordFrom } from '../formats/helpers.ts';
import { bestBefore, folderOf } from './command.ts';

const DATES = '--published 2019-03-06 --today 2027-01-02';
const story = (when) => `The plant closed ${when}.`;

describe('best-before fix', () => {
  it.each([
    ['a.txt', (when) => `\ufeffMill news\r\n${story(when)}\r\n\r\n> ${story('last year')}\r\n`],
    ['a.md', (when) => `${story(`**${when}**`)}\n\n<!-- best-before-ignore -->\n${story('last year')}\n`],
    ['a.html', (when) => `<P>${story(when)} It&rsquo;s a <a href=x>mill</a>.`],
    ['a.rst', (when) => `.. note:: ${story(when)}\n`],
    ['a.adoc', (when) => `NOTE: ${story(when)}\n`],
  ])('gives %s back with only the safe rewrites', (name, write) => {
    const cwd = folderOf({ [name]: write('last year') });
    const { status, stderr } = bestBefore(`fix ${name} --output new-${name} ${DATES}`, { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('Edits made: 1.') });
    expect(readFileSync(join(cwd, `new-${name}`), 'utf8')).toBe(write('in 2018'));
    expect(readFileSync(join(cwd, name), 'utf8')).toBe(write('last year'));
  });

  it('gives a Word document tracked changes and comments', () => {
    const original = wordFrom(
      `${story('last year')}^[The pier shut last year.]\n\nThe **offer** expires on 26 March 2020.`,
    );
    const cwd = folderOf({ 'a.docx': original });
    expect(bestBefore(`fix a.docx -o b.docx ${DATES}`, { cwd }).status).toBe(0);
    const fixed = readFileSync(join(cwd, 'b.docx'));
    expect(fromWord(fixed, 'reject')).toBe(fromWord(original, 'accept'));
    expect(fromWord(fixed, 'accept')).toContain(story('in 2018'));
    expect(fromWord(fixed, 'accept')).toContain('[^1]: The pier shut in 2018.');
    expect(fromWord(fixed, 'all')).toMatch(/\[Re-check: \w+ [“"][^\]]*26 March 2020[^\]]*\]\{\.comment-start/);
  });

  it('overwrites its input only when told to, whatever leads to it', () => {
    const cwd = folderOf({ 'a.txt': story('last year') });
    symlinkSync('a.txt', join(cwd, 'soft.txt'));
    symlinkSync('.', join(cwd, 'here'));
    linkSync(join(cwd, 'a.txt'), join(cwd, 'hard.txt'));
    for (const output of ['a.txt', './a.txt', 'soft.txt', 'hard.txt', 'here/a.txt']) {
      const { status, stderr } = bestBefore(`fix a.txt --output ${output} ${DATES}`, { cwd });
      expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('is the input itself') });
    }
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(story('last year'));
    expect(bestBefore(`fix soft.txt --in-place ${DATES}`, { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(story('in 2018'));
  });

  it('names each date that it leaves', () => {
    const cwd = folderOf({ 'a.md': `${story('last year')}\n\n${story('[last](x) year')}\n` });
    expect(bestBefore(`fix a.md -o b.md ${DATES}`, { cwd }).stderr).toMatch(
      /^a.md:3: change “last year” to “in 2018”\. .*\nb.md: Edits made: 1\. Left for you: 1\./,
    );
  });

  it('works in a pipe, and changes nothing without a date', () => {
    expect(bestBefore(`fix - --output - ${DATES}`, { input: story('last year') }).stdout).toBe(story('in 2018'));
    const { stdout, stderr } = bestBefore('fix - --output -', { input: story('last year') });
    expect({ stdout, stderr }).toEqual({ stdout: story('last year'), stderr: expect.stringContaining('--published') });
  });

  it.each([
    ['a.txt', /Say where to write/],
    ['a.txt --output b.docx', /The result is text/],
    ['a.txt --output b.txt --in-place', /not both/],
    ['gone.txt --output b.txt', /Can't read gone.txt/],
    ['a.txt --output gone/b.txt', /Can't write gone\/b.txt: no such file/],
  ])('refuses fix %s', (args, message) => {
    const cwd = folderOf({ 'a.txt': story('last year') });
    const { status, stderr } = bestBefore(`fix ${args}`, { cwd });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(message) });
    expect(existsSync(join(cwd, 'b.txt'))).toBe(false);
  });
});
