// Tells a story that has grown, or scrolled on, from another that has taken its place.
import type { Page } from '../../../page/types.ts';

export type Story = Pick<Page, 'title' | 'kind' | 'sentences'>;

export function isSameStory(before: Story, after: Story): boolean {
  if (before.title !== after.title) return false;
  // A thread may replace all its posts when the reader jumps far down it.
  if (before.kind === 'thread' && after.kind === 'thread') return true;
  const [one, other] = [bodyOf(before), bodyOf(after)];
  const shared = [...one].filter((text) => other.has(text)).length;
  return shared >= Math.min(one.size, other.size) / 2;
}

function bodyOf({ sentences }: Story): Set<string> {
  return new Set(sentences.flatMap(({ text, role }) => (role === 'title' ? [] : text)));
}
