import { describe, expect, test } from 'vitest';
import { datesOf, jsonLd, PROSE, postsOf } from './helpers.ts';

const FORUM = 'https://example.org/forum/locks';
const BOTH = ['post1 2011-02-14 exact', 'post2 2019-03-26 exact'];
const POSTS = [
  { id: 'post1', iso: '2011-02-14T12:00:00Z', words: 'Feb 14, 2011', figures: '14-02-2011' },
  { id: 'post2', iso: '2019-03-26T12:00:00Z', words: 'Mar 26, 2019', figures: '26-03-2019' },
];
type Template = (post: (typeof POSTS)[number]) => string;
const thread = (template: Template) => `<h1>Locks</h1><div>${POSTS.map(template).join('')}</div>`;
const plain: Template = ({ id, words }) => `<div id="${id}"><div>ann · ${words}</div><div>${PROSE}</div></div>`;

describe('platforms', async () => {
  test.each<[string, Template]>([
    [
      'microdata',
      ({ id, iso }) =>
        `<div id="${id}" itemscope itemtype="https://schema.org/Answer"><meta itemprop="dateCreated" content="${iso}">${PROSE}</div>`,
    ],
    [
      'Discourse',
      ({ id, iso }) =>
        `<div id="${id}" class="topic-post"><span class="relative-date" data-time="${Date.parse(iso)}">8y</span>${PROSE}</div>`,
    ],
    [
      'XenForo',
      ({ id, iso }) =>
        `<article id="${id}" class="message" data-author="ann"><dl><dt>Joined</dt><dd>May 1, 2005</dd></dl><time datetime="${iso}">Then</time>${PROSE}</article>`,
    ],
    [
      'phpBB',
      ({ id, words }) =>
        `<div id="${id}" class="post bg1"><dl class="postprofile"><dd>May 1, 2005</dd></dl><p class="author">by ann » ${words} 9:15 pm</p>${PROSE}</div>`,
    ],
    [
      'vBulletin',
      ({ id, figures }) =>
        `<table id="${id}" class="tborder"><tr><td>${figures}, 16:26</td></tr><tr><td>Join Date: Mar 2006</td><td>${PROSE}</td></tr></table>`,
    ],
    [
      'GitHub',
      ({ id, iso }) =>
        `<div class="js-discussion"><div id="${id}" class="timeline-comment">ann commented <relative-time datetime="${iso}">long ago</relative-time>${PROSE}</div></div>`,
    ],
  ])('%s', async (_, template) => expect(await postsOf(thread(template))).toEqual(BOTH));

  test('on Stack Exchange a late edit is a bound, and comments and quotations date nothing', async () => {
    const action = (verb: string, day: string) => `<div>${verb} <span title="${day} 12:00:00Z">long ago</span></div>`;
    const html = `<div class="question" id="question">${PROSE}${action('edited', '2011-02-20')}${action('asked', '2011-02-14')}
        <div class="comments">${action('edited', '2024-01-05')}</div></div>
      <div class="answer" id="answer-1"><blockquote>${action('posted', '2001-05-01')}</blockquote>
        ${action('edited', '2019-03-26')}${action('answered', '2011-02-15')}</div>`;
    expect(await postsOf(html)).toEqual(['question 2011-02-14 exact', 'answer-1 2019-03-26 bound']);
  });

  test('a question does not take the date of an answer inside it', async () => {
    const html = `<div id="post1" itemscope itemtype="https://schema.org/Question">
      <div id="post2" itemscope itemtype="https://schema.org/Answer"><time datetime="2019-03-26"></time></div>
      <time datetime="2011-02-14">2011</time></div>`;
    expect(await postsOf(html)).toEqual(BOTH);
  });

  test("a post with no readable date is of unknown age, not given the thread's date", async () => {
    const html = thread(
      ({ id, words }) => `<div id="${id}" class="post bg1">${id === 'post1' ? words : 'Yesterday'}</div>`,
    );
    expect(await postsOf(html)).toEqual([BOTH[0], 'post2 unknown']);
  });

  test("one post's figures settle another's, which otherwise is a bound", async () => {
    const post = (id: string, date: string) => `<div id="${id}" class="post bg1">${date}</div>`;
    expect(await postsOf(post('a', '03/04/2019'))).toEqual(['a 2019-04-03 bound']);
    expect((await postsOf(post('a', '03/04/2019') + post('b', '03/25/2019')))[0]).toBe('a 2019-03-04 exact');
  });
});

describe('repeated structure', async () => {
  test('is a thread when the address, the metadata or the class names say so', async () => {
    expect(await postsOf(thread(plain), FORUM)).toEqual(BOTH);
    expect(await postsOf(jsonLd({ '@type': 'DiscussionForumPosting' }) + thread(plain))).toEqual(BOTH);
    expect(await postsOf(thread((post) => plain(post).replace('<div', '<div class="post"')))).toEqual(BOTH);
    expect(await postsOf(thread(plain))).toEqual([]);
  });

  test('finds replies nested in the post that they answer', async () => {
    const html = `<div id="post1"><p>ann · Feb 14, 2011</p>${PROSE}<div id="post2"><p>bo · Mar 26, 2019</p>${PROSE}</div></div>`;
    expect(await postsOf(html, FORUM)).toEqual(BOTH);
  });

  test("a live blog's entries are dated by JSON-LD when they show only a time", async () => {
    const liveBlogUpdate = POSTS.map(({ id, iso }) => ({ url: `https://example.org/a#${id}`, datePublished: iso }));
    const entries = thread(({ id }) => `<div id="${id}"><b>12:00</b>${PROSE}</div>`);
    expect(await postsOf(jsonLd({ '@type': 'LiveBlogPosting', liveBlogUpdate }) + entries)).toEqual(BOTH);
  });

  test("an article's comments are not posts", async () => {
    const comments = `<section id="comments">${thread((post) => plain(post).replace('<div', '<div class="reply"'))}</section>`;
    expect(await postsOf(`<article>${PROSE}</article>${comments}`)).toEqual([]);
    expect(await postsOf(`<article>${PROSE}</article>${comments}`, 'https://example.org/live/locks')).toEqual([]);
    expect(await postsOf(`${jsonLd({ '@type': 'NewsArticle' })}${PROSE}${comments}`, FORUM)).toEqual([]);
  });

  test('nor are undated questions and answers', async () => {
    expect(await postsOf(`<div itemscope itemtype="https://schema.org/Question">${PROSE}</div>`)).toEqual([]);
  });
});

test('a thread is published with its earliest post', async () => {
  const dates = await datesOf({ kind: 'thread', url: FORUM, text: POSTS.toReversed().map(plain).join('') });
  expect(dates.written).toEqual({ date: '2011-02-14', source: 'post', basis: 'exact' });
});
