import { expect, test } from 'vitest';
import { pageAddress } from '../../src/extension/address.ts';

test.each([
  ['https://news.example/story#comments', 'https://news.example/story'],
  ['https://news.example/story?utm_source=mail&fbclid=1', 'https://news.example/story'],
  ['https://news.example/?p=12&utm_medium=social', 'https://news.example/?p=12'],
  ['https://reader:secret@news.example/story', 'https://news.example/story'],
  ['https://docs.example/#/install', 'https://docs.example/#/install'],
])('%s is the page %s', (href, address) => {
  expect(pageAddress(href)).toBe(address);
});
