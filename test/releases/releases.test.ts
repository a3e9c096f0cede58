import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildTable } from '../../scripts/releases/table.ts';
import { findReleases, findReleasesInCode, hasEnded, supportNote } from '../../src/releases/index.ts';

const TODAY = '2027-01-02';
const read = (text) => findReleases(text).map(({ name, usage }) => `${name}: ${usage}`);
const words = (text, found) => found.map(({ start, end }) => text.slice(start, end));

describe('how a sentence uses a release', () => {
  it.each([
    ['You will need Python 3.6 to follow this guide.', 'Python 3.6'],
    ['Install Ubuntu 14.04 on the server first.', 'Ubuntu 14.04'],
    ['Open the page in Internet Explorer 11.', 'Internet Explorer 11'],
    ['Open it in Internet Explorer.', 'Internet Explorer'],
    ['You’ll need an Ubuntu 16.04 LTS server.', 'Ubuntu 16.04'],
    ['First, download and install Node 12.', 'Node.js 12'],
    ['Make sure you have python3.7.4 installed.', 'Python 3.7'],
    ['PHP 5.6 is required.', 'PHP 5.6'],
    ['This tutorial uses Django 1.11.', 'Django 1.11'],
    ['We recommend upgrading to macOS High Sierra.', 'macOS 10.13'],
    ['The plugin requires Python 3.5, 3.6 or 3.7.', 'Python 3.7'],
    ['If the build fails, use JDK 1.7.0_80.', 'Java 7'],
    ['Install .NET Core 2.1.', '.NET Core 2.1'],
    ['You must have .NET 4.5 installed.', '.NET Framework 4.5'],
    ['You need a computer running Windows XP.', 'Windows XP'],
    ['Install SQL Server 2008 R2.', 'SQL Server 2008 R2'],
    ['Use Python 2 for this script.', 'Python 2'],
    ['You will need Python 3.6 and 4 spare cores.', 'Python 3.6'],
  ])('tells you to use it: %s', (text, name) => expect(read(text)).toEqual([`${name}: use`]));

  it.each([
    'This library requires Python 3.6 or later.',
    'Install Python 3.6+.',
    'You need at least Node.js 12.',
    'It requires macOS 10.11 El Capitan or newer.',
    'Use Ubuntu 18.04 (Bionic) and above.',
    'You need Python 3.6 at a minimum.',
  ])('gives a minimum: %s', (text) => expect(findReleases(text).map(({ usage }) => usage)).toEqual(['minimum']));

  it.each([
    'Formatted strings were added in Python 3.6.',
    'We dropped Node.js 10.',
    'Do not use Internet Explorer 11.',
    'If you use Windows 7, open the control panel.',
    'Upgrade from Ubuntu 14.04 first.',
    'The old tool required Python 2.7.',
    'Use Python 2.7 or Python 3.',
    'Should you install Windows 8?',
    'It requires PHP 5.6, which is no longer supported.',
    'Use Python 2 syntax here.',
    'We recommend that Node.js 10.20.0 not be used.',
    'Many banks use Windows XP.',
  ])('only mentions it: %s', (text) => expect(findReleases(text).map(({ usage }) => usage)).toEqual(['mention']));

  it.each([
    'Install Python 3.',
    'Install Node.',
    'Run the Node.js V8 tests.',
    'Install Python 3.99.',
    'Go 1.15 miles north.',
    'Then go 1.15 further.',
    'Use Node 4 as the primary of the cluster.',
    'Open windows 7 and 8.',
    'Meet in Office 2010.',
    'Install .NET 2.0.',
    'See example.org/python3.6 for more.',
  ])('names no release: %s', (text) => expect(read(text)).toEqual([]));

  it('keeps every span in order and inside the text', () => {
    const piece = fc.constantFrom(
      'Use',
      'Python',
      'ubuntu',
      'IE',
      '3.6',
      '11',
      'or',
      'later',
      'Xenial',
      ',',
      'constructor',
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join(' ');
        const edges = findReleases(text).flatMap(({ start, end }) => [start, end]);
        expect([0, ...edges, text.length]).toEqual([0, ...edges, text.length].sort((a, b) => a - b));
      }),
      { seed: 1 },
    );
  });
});

describe('the note', () => {
  it.each([
    ['Python 3.6', 'Support for Python 3.6 ended in December 2021.'],
    ['Ubuntu 14.04', 'Standard support for Ubuntu 14.04 ended in April 2019.'],
    ['Ubuntu 20.04', 'Standard support for Ubuntu 20.04 ended in May 2025; extended support runs until April 2030.'],
    ['Android 2.3', 'Support for Android 2.3 has ended.'],
    ['Python 3.12', 'Support for Python 3.12 ends in October 2028.'],
    ['Windows 11', null],
  ])('%s', (text, note) => expect(supportNote(findReleases(text)[0], TODAY)).toBe(note));

  it('counts the last day as supported', () => {
    const [release] = findReleases('Python 3.6');
    expect([hasEnded(release, '2021-12-23'), hasEnded(release, '2021-12-24')]).toEqual([false, true]);
  });
});

describe('code', () => {
  it.each([
    ['FROM node:14-alpine AS build', 'node:14', 'Node.js 14'],
    ['FROM --platform=linux/amd64 debian:jessie', 'debian:jessie', 'Debian 8'],
    ['    image: "postgres:9.6.3"', 'postgres:9.6.3', 'PostgreSQL 9.6'],
    ['$ docker run --rm -p 80:80 php:7.2-apache', 'php:7.2', 'PHP 7.2'],
    ["  python-version: '3.7'", "python-version: '3.7'", 'Python 3.7'],
    ['  node-version: 12.x # old', 'node-version: 12.x', 'Node.js 12'],
    ['runs-on: ubuntu-18.04', 'ubuntu-18.04', 'Ubuntu 18.04'],
    ['runs-on: macos-12', 'macos-12', "GitHub's runner macos-12"],
    ['nvm install 12', 'nvm install 12', 'Node.js 12'],
    ['conda create -n work python=3.6', 'python=3.6', 'Python 3.6'],
    ['sudo apt-get install -y git python3.5', 'python3.5', 'Python 3.5'],
    ['runtime: nodejs12.x', 'nodejs12.x', 'Node.js 12'],
  ])('%s', (line, pin, name) => {
    const code = `first line\r\n${line}\r\n`;
    const found = findReleasesInCode(code);
    expect([words(code, found), found.map((release) => release.name)]).toEqual([[pin], [name]]);
  });

  it('reads each release of a matrix', () => {
    const code = 'python-version: ["3.7", 3.12, "pypy3.9"]';
    expect(words(code, findReleasesInCode(code))).toEqual(['3.7', '3.12']);
  });

  it.each([
    'requires-python = ">=3.6"',
    "node-version: '>=12'",
    "python-version: '3.6 - 3.12'",
    'python_version = "3.6"; python_version < "3.8"',
    'minimum_python_version: 3.6',
    'FROM python:3',
    'FROM node:latest',
    'FROM example/node:14',
    '# FROM node:14',
    'apt-get install python3 python3-pip',
  ])('finds no pin in %s', (code) => expect(findReleasesInCode(code)).toEqual([]));
});

describe('the table', () => {
  it('gives a series an end only once all of it has ended', () => {
    const cycle = (releaseCycle, eol) => ({ releaseCycle, eol, releaseDate: '2020-06-01' });
    const cycles = [
      cycle('3.1', '2021-01-01'),
      cycle('3.0', '2019-01-01'),
      cycle('2.1', '2018-01-01'),
      cycle('2.0', '2017-01-01'),
    ];
    const { releases } = buildTable((id) => (id === 'python' ? cycles : [])).products.Python;
    expect([releases['2'], releases['3']]).toEqual(['2018-01-01', undefined]);
  });
});
