import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { showCount } from '../../src/extension/background/badge.ts';

// A tab whose check goes on finding more, and which leaves its page after a given number of calls to the browser.
const tab = vi.hoisted(() => ({ badge: '', count: 0, callsLeft: 0 }));
vi.mock('webextension-polyfill', () => {
  const hasLeft = () => {
    if (--tab.callsLeft === 0) tab.badge = '';
    return tab.callsLeft <= 0;
  };
  const ignore = async () => {};
  const setBadgeText = async ({ text }) => {
    hasLeft();
    tab.badge = text;
  };
  const sendMessage = async () => {
    if (hasLeft()) throw new Error('Receiving end does not exist.');
    tab.count = Math.min(4, tab.count + 1);
    return { value: tab.count };
  };
  const action = { setBadgeText, setBadgeBackgroundColor: ignore, setBadgeTextColor: ignore, setTitle: ignore };
  return { default: { action, tabs: { sendMessage } } };
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 99])('the badge is right if the tab leaves at call %i', async (callsLeft) => {
  Object.assign(tab, { badge: '', count: 1, callsLeft });
  await showCount(1, 1);
  await setImmediate();
  expect(tab.badge).toBe(callsLeft === 99 ? '4' : '');
});
