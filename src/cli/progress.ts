import type { WriteStream } from 'node:tty';
import { percent } from './summary.ts';

const BAR_WIDTH = 24;

/** One line at the foot of a terminal. It measures bytes, as the documents in a JSON Lines file can't be counted ahead. */
export class ProgressLine {
  private documents = 0;
  private bytes = 0;
  private total: number | null = null;

  constructor(private readonly terminal: WriteStream) {}

  setTotal(bytes: number | null): void {
    this.total = bytes;
  }

  advance(bytes: number): void {
    this.documents++;
    this.bytes += bytes;
  }

  draw(): void {
    const share = this.total ? Math.min(1, this.bytes / this.total) : null;
    const bar =
      share === null ? '' : `${'█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')} ${percent(share)}  `;
    const line = `${bar}${this.documents.toLocaleString('en')} checked`;
    // A line that wrapped could not be cleared.
    this.terminal.write(`\r${line.slice(0, (this.terminal.columns || 80) - 1)}`);
    this.terminal.clearLine(1);
  }

  clear(): void {
    this.terminal.cursorTo(0);
    this.terminal.clearLine(1);
  }
}
