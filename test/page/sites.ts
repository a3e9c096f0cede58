// The regression pages. Each `sites/PLATFORM/NAME.html` has its expected report beside it, in `NAME.txt`.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDER = fileURLToPath(new URL('sites/', import.meta.url));

export const SITES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.html'))
  .sort()
  .map((path) => {
    const html = readFileSync(FOLDER + path, 'utf8');
    const url = /<!-- address: (\S+) -->/.exec(html)?.[1] ?? null;
    return { path, platform: path.split(/[\\/]/)[0], html, url, expected: FOLDER + path.replace(/html$/, 'txt') };
  });

const dated = (written) => (written ? `${written.basis === 'bound' ? 'by ' : ''}${written.date}` : 'unknown');

/** A line for each sentence, with its own date or "page", and ">" if it is quoted. */
export function reportOf({ kind, title, dates, unread, sentences }) {
  const lines = [
    `kind: ${kind}`,
    `title: ${title}`,
    `written: ${dated(dates.written)}${dates.written ? ` (${dates.written.source})` : ''}`,
    ...(unread ? [`unread: ${Math.round(100 * unread.share)}%`] : []),
    '',
    ...sentences.map(
      ({ text, posted, quoted }) =>
        `${(posted === undefined ? 'page' : dated(posted)).padEnd(13)} ${quoted ? '>' : ' '} ${text}`,
    ),
  ];
  return `${lines.join('\n')}\n`;
}
