// How drafts are told apart in a list.
const FRONT_MATTER = /^\s*(---|\+\+\+)\n([\s\S]*?)\n\1\n/;
const TITLE_LENGTH = 60;
const EXCERPT_LENGTH = 90;

function opening(text: string, length: number): string {
  const words = text
    .slice(0, 4 * length)
    .replace(/\s+/g, ' ')
    .trim();
  return words.length <= length
    ? words
    : `${words
        .slice(0, length + 1)
        .replace(/\s+\S*$/, '')
        .slice(0, length)}…`;
}

const bodyOf = (text: string): string => text.replace(FRONT_MATTER, '').replace(/^[\s#]+/, '');

/** The title in its front matter, else its first line. */
export function titleOf(text: string): string {
  const declared = /^title\s*[:=]\s*["']?(.+?)["']?\s*$/im.exec(FRONT_MATTER.exec(text)?.[2] ?? '')?.[1];
  return opening(declared ?? bodyOf(text).split('\n', 1)[0] ?? '', TITLE_LENGTH) || 'Untitled';
}

function sharedLength(text: string, other: string): number {
  let length = 0;
  while (length < text.length && text[length] === other[length]) length++;
  return length;
}

/** The words after the title, or from where the text parts ways with the most like it among the others. */
export function excerptOf(text: string, others: readonly string[]): string {
  const body = bodyOf(text);
  const title = titleOf(text).replace(/…$/, '');
  const afterTitle = body.startsWith(title) ? title.length : 0;
  const parting = Math.max(
    0,
    ...others
      .map(bodyOf)
      .filter((other) => other !== body)
      .map((other) => sharedLength(body, other)),
  );
  if (parting < afterTitle + TITLE_LENGTH / 2) return opening(body.slice(afterTitle), EXCERPT_LENGTH);
  return `…${opening(body.slice(body.lastIndexOf(' ', parting - 20) + 1), EXCERPT_LENGTH)}`;
}
