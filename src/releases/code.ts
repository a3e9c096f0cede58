// Releases that a command, Dockerfile or workflow pins. Ranges and minimums are not pins.
import { PRODUCTS, RUNNERS } from './products.ts';
import { lookUp, versionOfCodename } from './table.ts';
import type { NamedRelease } from './types.ts';

const PRODUCT_OF_TOOL = new Map<string, string>([
  ...PRODUCTS.flatMap(({ name, tools = [] }) => tools.map((tool) => [tool, name] as const)),
  ...['nvm', 'fnm', 'nodenv', 'setup_'].map((tool) => [tool, 'Node.js'] as const),
  ...['pyenv', 'uv python'].map((tool) => [tool, 'Python'] as const),
  ...['rbenv', 'rvm'].map((tool) => [tool, 'Ruby'] as const),
]);

const NUMBER = String.raw`v?(?<version>\d+(?:\.\d+)*)(?:\.[x*])?(?![\d+]|\.\d)`;
const IMAGE = String.raw`(?:(?:docker\.io/)?library/|docker\.io/|mcr\.microsoft\.com/)?(?<pin>(?<tool>[a-z/-]+):(?:${NUMBER}|(?<codename>[a-z]+)))`;

/** Each names a `tool`, its `version` or `codename`, and the `pin`: the words to report. */
const PINS = [
  // FROM node:14, image: postgres:9.6, docker run -it ubuntu:xenial
  String.raw`(?:^\s*FROM (?:--platform=\S+ )?|(?<!\w ?)(?:image|container): ["']?|\b(?:docker|podman) (?:run|pull|create) (?:\S+ )*?)${IMAGE}`,
  // python-version: '3.7', NODE_VERSION=14
  String.raw`(?<![\w-])(?<pin>(?<tool>[a-z]+)[-_]version ?[:=] ?(?<quote>["']?)${NUMBER}\k<quote>)\s*(?:$|#|,|\})`,
  // nvm install 12, pyenv local 3.6.8
  String.raw`\b(?<pin>(?<tool>nvm|fnm|nodenv|pyenv|rbenv|rvm|uv python) (?:install|use|local|global|shell|pin|alias default) ${NUMBER})`,
  // asdf install nodejs 12.1.0, mise use node@14, brew install python@3.7, conda create -n work python=3.6
  String.raw`\b(?:asdf|mise|volta|brew|conda|mamba|micromamba) (?:install|use|create|global|local|set|pin) (?:\S+ )*?(?<pin>(?<tool>[a-z]+)(?:@|==?| )${NUMBER})`,
  // apt-get install python3.6 openjdk-7-jdk
  String.raw`\b(?:apt|apt-get|yum|dnf) (?:-\S+ )*install (?:\S+ )*?(?<pin>(?<tool>python(?=\d\.\d)|php(?=\d\.\d)|ruby(?=\d\.\d)|openjdk(?=-))-?${NUMBER})`,
  // runtime: nodejs12.x
  String.raw`\bruntime:? ["']?(?<pin>(?<tool>nodejs|python(?=\d\.\d)|ruby)${NUMBER})`,
  String.raw`nodesource\.com/(?<pin>(?<tool>setup_)${NUMBER})`,
].map((source) => new RegExp(source, 'dgi'));

/** `python-version: [3.6, 3.7]` names each of its releases. */
const MATRIX = /(?<![\w-])([a-z]+)[-_]version: \[[^\]]*\]/gi;
const MATRIX_ITEM = new RegExp(String.raw`(?<=[[,]\s*["']?)${NUMBER}(?=["']?\s*[,\]])`, 'g');
const RUNNER_LINE = /\b(?:runs-on|os|vmImage):/;
const RUNNER = /(?<![\w-])(?:(ubuntu)-(\d\d\.04)|macos-\d\d(?:\.\d+)?|windows-20\d\d)(?![\w.-])/g;
const COMMENT = /^\s*(?:#(?! ?(?:docker|apt|yum|dnf)\b)|\/\/)/;

/** No one writes a pin on a longer line, and the patterns are slow on one. */
const MAX_LINE = 500;

function pinned(product: string | undefined, version: string | undefined, start: number, end: number): NamedRelease[] {
  const release = product && version ? lookUp(product, version) : null;
  return release ? [{ ...release, start, end, usage: 'use' }] : [];
}

function pinsIn(line: string): NamedRelease[] {
  return PINS.flatMap((pattern) => [...line.matchAll(pattern)]).flatMap(({ groups = {}, indices }) => {
    const product = PRODUCT_OF_TOOL.get(groups.tool?.toLowerCase() ?? '');
    const version = groups.version ?? versionOfCodename(product ?? '', groups.codename ?? '');
    const [start, end] = indices?.groups?.pin ?? [0, 0];
    return pinned(product, version, start, end);
  });
}

function matrixIn(line: string): NamedRelease[] {
  return [...line.matchAll(MATRIX)].flatMap(({ 0: list, 1: tool = '', index: offset }) =>
    [...list.matchAll(MATRIX_ITEM)].flatMap(({ 0: item, groups, index }) =>
      pinned(PRODUCT_OF_TOOL.get(tool.toLowerCase()), groups?.version, offset + index, offset + index + item.length),
    ),
  );
}

function runnersIn(line: string): NamedRelease[] {
  if (!RUNNER_LINE.test(line)) return [];
  return [...line.matchAll(RUNNER)].flatMap(({ 0: label, 1: isUbuntu, 2: version, index }) => {
    const runner = pinned(RUNNERS, label, index, index + label.length);
    // The table doesn't go back to GitHub's first runners, but it knows their systems.
    return runner.length > 0 || !isUbuntu ? runner : pinned('Ubuntu', version, index, index + label.length);
  });
}

/** The releases that a block of code pins, in order. Each is `use`. */
export function findReleasesInCode(code: string): NamedRelease[] {
  return [...code.matchAll(/^.+$/gm)].flatMap(({ 0: line, index: offset }) => {
    if (line.length > MAX_LINE || !/\d|:[a-z]/.test(line) || COMMENT.test(line)) return [];
    return [...pinsIn(line), ...matrixIn(line), ...runnersIn(line)]
      .sort((a, b) => a.start - b.start)
      .map((release) => ({ ...release, start: offset + release.start, end: offset + release.end }));
  });
}
