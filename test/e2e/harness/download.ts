import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Harness, until } from './index.ts';

/** The file that the browser saves as a result of `act`. */
export async function downloaded({ browser }: Harness, act: () => Promise<unknown>) {
  const downloadPath = await mkdtemp(join(tmpdir(), 'best-before-'));
  try {
    await browser.cdp.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
    await act();
    const name = await until(async () => (await readdir(downloadPath)).find((file) => !/^\.|\.crdownload$/.test(file)));
    const bytes = await until(() => readFile(join(downloadPath, name)).then((read) => read.length > 0 && read));
    return { name, bytes, text: bytes.toString() };
  } finally {
    await rm(downloadPath, { recursive: true, force: true });
  }
}
