import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { parseCommand } from '../../src/cli/options.ts';
import { Summary } from '../../src/cli/summary.ts';
import { docx, paragraph, run } from '../formats/word.ts';
import { bestBefore, folderOf, parseLines } from './command.ts';

const CLOSED = 'The road is closed until Friday.';

describe('a folder', () => {
  it('gets a report with file and line, and a ranking', () => {
    const { status, stdout, stderr } = bestBefore('check site --today 2027-01-02 --no-git');
    expect(stdout.match(/^\S+(?=: probably out of date)/gm).sort()).toEqual([
      'site/guide.md:11',
      'site/news/harbour.html:11',
      'site/news/harbour.html:12',
    ]);
    expect(stdout).toMatch(/ 2 +67% {2}site\/news\/harbour.html\n +1 +50% {2}site\/guide.md\n/);
    expect(stdout).toContain('6 sentences in 3 documents: 3 probably out of date.');
    expect(stdout).toContain('Skipped 1 .css file.');
    expect([status, stderr]).toEqual([0, '']);
  });

  it('says when much of a page was left out', () => {
    const comments = ['uncle', 'aunt', 'cousin', 'mother', 'father', 'niece'].map(
      (who) => `<li><p>My ${who} was born in a house on the old quay, beside the mill.</p></li>`,
    );
    const story = `<article><h1>The harbour</h1><time>6 March 2019</time><p>${CLOSED}</p></article>`;
    const cwd = folderOf({ 'talk.html': `${story}<ol id="comments">${comments.join('')}</ol>`, 'quiet.html': story });
    const { stdout } = bestBefore('check .', { cwd });
    expect(stdout.match(/^\S+(?=.*Part of the page was not read)/gm)).toEqual(['talk.html']);
    expect(stdout).toContain('Much of the text of 1 document was left out');
    const reports = parseLines(bestBefore('check talk.html quiet.html --format jsonl', { cwd }).stdout);
    expect(reports.map(({ unread }) => unread?.share > 0.6)).toEqual([true, false]);
  });

  it('is ranked in Markdown too', () => {
    const { stdout } = bestBefore('check site --format markdown');
    expect(stdout).toContain('**probably out of date**: The mill’s café is closed until Friday. (line 11)');
    expect(stdout).toContain('| site/news/harbour.html | 2 | 3 | 67% |\n| site/guide.md | 1 | 2 | 50% |');
  });

  it('keeps only the stalest documents in memory', () => {
    const summary = new Summary();
    for (let expired = 0; expired < 1000; expired++)
      summary.add({ status: 'ok', expired, history: 0, sentences: 1000, failures: [] });
    expect([summary.stalest.length, summary.stalest[0].expired]).toEqual([100, 999]);
  });

  it('reads every format, reports each bad document and goes on', () => {
    const cwd = folderOf({
      '2019-03-06-post.md': `\n${CLOSED}`,
      'a.docx': 'Not a zip.',
      'b.docx': docx(paragraph(run('It rained.')) + paragraph(run('The pier is planned to open in 2021.'))),
      'c.txt': '',
      'd.txt': 'Die Straße ist bis Freitag gesperrt, und das ist für die Stadt nicht gut.',
      '~$b.docx': 'A lock file.',
    });
    symlinkSync('.', join(cwd, 'loop'));
    const { status, stdout, stderr } = bestBefore('check missing.md . --format csv --fail-on expired', { cwd });
    expect(Papa.parse(stdout, { header: true, skipEmptyLines: true }).data).toMatchObject([
      { document: 'missing.md', verdict: 'error', reason: "Can't read missing.md: no such file or directory." },
      { document: '2019-03-06-post.md', line: '2', verdict: 'expired', expires_on: '2019-03-08' },
      { document: 'a.docx', verdict: 'error' },
      { document: 'b.docx', line: '2', verdict: 'expired' },
      { document: 'c.txt', verdict: 'no-text' },
      { document: 'd.txt', verdict: 'unsupported-language' },
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('2 documents could not be read')]);
  });

  it('counts what it skips, by kind, and leaves out the parts of a saved page', () => {
    const cwd = folderOf({
      'Story.html': `<p>${CLOSED}`,
      'Story_files/frame.html': `<p>${CLOSED}`,
      'config_files/notes.txt': CLOSED,
      'a.png': '',
      'b.PNG': '',
      'c.org': CLOSED,
      LICENSE: '',
    });
    const { stdout, stderr } = bestBefore('check . --format jsonl', { cwd });
    expect(parseLines(stdout).map(({ id }) => id)).toEqual(['Story.html', 'config_files/notes.txt']);
    expect(stderr).toContain('Skipped 2 .png files, 1 extensionless file, 1 saved-page folder, 1 .org file.');
  });

  it('checks a large page apart, so that a small heap is no harm to it or the next', () => {
    const cwd = folderOf({ 'a.html': `<p>${CLOSED}<table>${'<tr><td>1<td>2'.repeat(150_000)}`, 'b.txt': CLOSED });
    const { stdout } = bestBefore('check . --format jsonl --jobs 1', { cwd, node: ['--max-old-space-size=48'] });
    expect(parseLines(stdout).map(({ sentences }) => sentences[0].text)).toEqual([CLOSED, CLOSED]);
  });

  it('fails if it holds nothing to check', () => {
    const { status, stdout } = bestBefore('check .', { cwd: folderOf({ 'logo.png': '' }) });
    expect([status, stdout]).toEqual([2, expect.stringContaining('The folder has no')]);
  });

  it('lets no terminal escape through from a name or a sentence', () => {
    const cwd = folderOf({ '\x1b[2J.txt': 'The \x1b]0;title\x07 \u202eroad is closed until Friday.', '\x9b.docx': '' });
    const { stdout } = bestBefore('check . --published 2019-03-06', { cwd });
    expect(stdout).toContain('\\u001b[2J.txt:1: probably out of date');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
});

describe('options', () => {
  it.each([
    ['--today 2019-03-07', 0],
    ['--today 2019-03-09', 1],
    ['--today 2019-03-09 --published 2019-03-09', 0],
  ])('%s with --fail-on expired exits with %i', (options, status) => {
    expect(bestBefore(`check site/guide.md --fail-on expired ${options}`).status).toBe(status);
  });

  it('reads standard input as text, or in the format given', () => {
    const check = (input: string, options = '') =>
      parseLines(bestBefore(`check --format jsonl --published 6-Mar-2019${options}`, { input }).stdout)[0];
    const expected = { id: 'stdin', sentences: [{ text: CLOSED, expiresOn: '2019-03-08', line: 1 }] };
    expect(check(CLOSED)).toMatchObject(expected);
    expect(check(`<p>${CLOSED}`, ' --input html')).toMatchObject(expected);
    expect(check(`<p>${CLOSED}`).error).toContain('--input html');
  });

  it('makes a sentence expire sooner when more sensitive', () => {
    const [cautious, eager] = ['cautious', 'eager'].map((level) => {
      const input = 'The company currently employs 500 people.';
      const { stdout } = bestBefore(`check - --format jsonl --published 2019 --sensitivity ${level}`, { input });
      return parseLines(stdout)[0].sentences[0].expiresOn ?? '9999';
    });
    expect(eager < cautious).toBe(true);
  });

  it.each([
    ['site', /The command is "check"/],
    ['check a --format xml', /--format must be readable, jsonl, csv, markdown, sarif or github, not "xml"/],
    ['check a --jobs 0', /--jobs must be a whole number/],
    ['check a --today 2019-03', /--today: "2019-03" needs a day/],
    ['check a --published 03/04/2019', /could be 3 April 2019 or 4 March 2019/],
    ['check a --kinds price,cost', /--kinds must be plan, .* not "cost"/],
    ['check a --fail-on all', /--fail-on must be expired/],
  ])('explains what is wrong with %s', (args, message) => {
    expect(() => parseCommand(args.split(' '))).toThrow(message);
  });

  it('exits with 2 on bad use, and with 0 on --help', () => {
    expect(bestBefore('check --colour')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: "best-before: Unknown option '--colour'. See best-before --help.\n",
    });
    expect(bestBefore('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') });
  });
});
