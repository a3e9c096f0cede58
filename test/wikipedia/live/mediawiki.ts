// Debian's MediaWiki on loopback, with its settings and SQLite database in a temporary folder.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const SOURCE = process.env.MEDIAWIKI ?? '/usr/share/mediawiki';
const FIXTURES = join(import.meta.dirname, '../fixtures');
/** Neither Wikipedia's /w nor the root, so that nothing can rely on those. */
const SCRIPT_PATH = '/town/mw';

export interface Edit {
  on: string;
  text: string;
  hidden?: boolean;
}

export class MediaWiki {
  origin: string;
  readonly password = crypto.randomUUID();
  #folder: string;
  #server;

  /** Each page's edits are saved in the order given, whatever their dates. */
  static async start(pages: Record<string, Edit[]>) {
    if (!existsSync(SOURCE)) throw new Error(`No MediaWiki in ${SOURCE}. Install it as docs/wikipedia.md says.`);
    const wiki = new MediaWiki();
    await wiki.#install();
    await wiki.write(pages);
    await wiki.#serve();
    return wiki;
  }

  url(title: string, query = {}) {
    return `${this.origin}${SCRIPT_PATH}/index.php?${new URLSearchParams({ title: title.replaceAll(' ', '_'), ...query })}`;
  }

  async write(pages: Record<string, Edit[]>) {
    const file = join(this.#folder, 'pages.json');
    await writeFile(file, JSON.stringify(pages));
    await this.#php(join(FIXTURES, 'write-history.php'), file);
  }

  /** Saves an edit now, as another editor would. */
  async edit(title: string, text: string) {
    const body = new URLSearchParams({ action: 'edit', format: 'json', title, text, token: '+\\' });
    const { edit } = await (await fetch(`${this.origin}${SCRIPT_PATH}/api.php`, { method: 'POST', body })).json();
    if (edit?.result !== 'Success') throw new Error(`${title} was not saved.`);
  }

  /** Runs a task with a line added to LocalSettings.php. */
  async withSetting(line: string, task: () => Promise<void>) {
    const settings = await readFile(this.#settings);
    await appendFile(this.#settings, `\n${line}\n`);
    await task().finally(() => writeFile(this.#settings, settings));
  }

  async stop() {
    this.#server.kill();
    await once(this.#server, 'exit');
    await rm(this.#folder, { recursive: true });
  }

  get #settings() {
    return join(this.#folder, 'LocalSettings.php');
  }

  get #env() {
    return { ...process.env, MW_INSTALL_PATH: SOURCE, MW_CONFIG_FILE: this.#settings };
  }

  #php(...args: string[]) {
    return promisify(execFile)('php', args, { env: this.#env });
  }

  async #install() {
    const folder = await mkdtemp(join(tmpdir(), 'best-before-wiki-'));
    this.#folder = folder;
    const options = { dbtype: 'sqlite', dbpath: folder, confpath: folder, scriptpath: SCRIPT_PATH };
    const flags = Object.entries({ ...options, pass: this.password }).map(([name, value]) => `--${name}=${value}`);
    await this.#php(join(SOURCE, 'maintenance/install.php'), ...flags, 'Townpedia', 'Admin');
    await appendFile(this.#settings, `\nrequire '${join(FIXTURES, 'settings.php')}';\n`);
    await mkdir(join(folder, 'www', SCRIPT_PATH, '..'), { recursive: true });
    await symlink(SOURCE, join(folder, 'www', SCRIPT_PATH));
  }

  async #serve() {
    const args = ['-q', '-d', 'opcache.revalidate_freq=0', '-S', '127.0.0.1:0', '-t', join(this.#folder, 'www')];
    this.#server = spawn('php', args, { env: this.#env, stdio: ['ignore', 'ignore', 'pipe'] });
    this.origin = await new Promise((resolve, reject) => {
      this.#server.once('exit', () => reject(new Error('PHP’s server did not start.')));
      this.#server.stderr.on('data', (line) => {
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
        if (address) resolve(address[0]);
      });
    });
  }
}
