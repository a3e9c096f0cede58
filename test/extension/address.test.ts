import { expect, test } from 'vitest';
import { pageAddress, sharedStem, threadStem } from '../../src/extension/address.ts';

test.each([
  ['https://news.example/story#comments', 'https://news.example/story'],
  ['https://news.example/story?utm_source=mail&fbclid=1', 'https://news.example/story'],
  ['https://news.example/?p=12&utm_medium=social', 'https://news.example/?p=12'],
  ['https://reader:secret@news.example/story', 'https://news.example/story'],
  ['https://docs.example/#/install', 'https://docs.example/#/install'],
])('%s is the page %s', (href, address) => {
  expect(pageAddress(href)).toBe(address);
});

test.each([
  ['/t/bridge/41/7', '/t/bridge/41'],
  ['/t/bridge/41', '/t/bridge/41'],
  ['/d/41-bridge/7', '/d/41-bridge'],
  ['/threads/bridge.41/page-2', '/threads/bridge.41'],
  ['/topic/41-bridge/page/2/', '/topic/41-bridge'],
  ['/viewtopic.php?t=41&start=20', '/viewtopic.php?t=41'],
  ['/item?id=41', '/item?id=41'],
  ['/41', '/41'],
])('the thread at %s is %s', (path, stem) => {
  expect(threadStem(`http://forum2.example:8080${path}`)).toBe(`http://forum2.example:8080${stem}`);
});

test.each([
  ['/talk', '/talk/7', '/talk'],
  ['/talk/3', '/talk/', '/talk'],
  ['/t/41/3', '/t/41/9', '/t/41'],
  ['/3', '/9', '/9'],
  ['/first-story', '/second-story', '/second-story'],
])('a story that moves from %s to %s is found under %s', (from, to, stem) => {
  expect(sharedStem(`https://a.example${from}`, `https://a.example${to}`)).toBe(`https://a.example${stem}`);
});
