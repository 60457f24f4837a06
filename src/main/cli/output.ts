import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { count } from '../../shared/base/words';
import { textOf } from '../../shared/messages/text';
import { tidyLine } from '../../shared/packs/fields';
import { causeOf, codeOf } from '../files/file-system';

export const EXIT = { done: 0, no: 1, badInput: 2 } as const;

/** Ends a command with one line and the status for bad input. */
export class BadInput extends Error {}

/** Resolves once the text is out. A reader that has had enough, such as `head`, is no error. */
export function print(text: string): Promise<void> {
  // The callback gets the same error; without a listener the process would end on it.
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => undefined);
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => {
      if (!error || codeOf(error) === 'EPIPE') resolve();
      else reject(new BadInput(`could not write the result: ${textOf(causeOf(error))}`));
    });
  });
}

/** So that a file that cannot be written is refused before long work, rather than after it. */
export async function checkFolderOf(file: string): Promise<void> {
  if ((await stat(file).catch(() => null))?.isDirectory())
    throw new BadInput(`could not write ${file}: it is a folder`);
  await access(dirname(file), constants.W_OK).catch((error) => {
    throw new BadInput(`could not write ${file}: ${textOf(causeOf(error))}`);
  });
}

/** Always one line, whatever a file name holds. */
export function tell(kind: 'warning' | 'error', message: string): void {
  process.stderr.write(`${kind}: ${tidyLine(message)}\n`);
}

export function scoreText({ moves, pushes }: { moves: number; pushes: number }): string {
  return `${count(moves, 'move')}, ${count(pushes, 'push', 'pushes')}`;
}

export interface Column {
  heading: string;
  isNumber?: boolean;
}

export function makeTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const lines = [columns.map(({ heading }) => heading), ...rows];
  const padders = columns.map(({ isNumber }, x) => {
    const width = lines.reduce((widest, line) => Math.max(widest, line[x]?.length ?? widest), 0);
    return (cell = ''): string => (isNumber ? cell.padStart(width) : cell.padEnd(width));
  });
  return lines
    .map((line) =>
      padders
        .map((pad, x) => pad(line[x]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export interface Progress {
  /** From 0 to 1. */
  share: number;
  text: string;
}

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error, redrawn in place. Unless that is a terminal, it writes nothing. */
export class ProgressBar {
  readonly #timer: NodeJS.Timeout | undefined;
  readonly #read: () => Progress;
  #drawnAt = 0;

  constructor(read: () => Progress) {
    this.#read = read;
    if (process.stderr.isTTY && process.env.TERM !== 'dumb')
      this.#timer = setInterval(() => draw(read()), REDRAW_MS);
  }

  /** For work that never lets the timer run. */
  drawIfDue(): void {
    if (!this.#timer || Date.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = Date.now();
    draw(this.#read());
  }

  /** Makes way for other output. The bar comes back by itself. */
  hide(): void {
    if (this.#timer) process.stderr.write(CLEAR_LINE);
  }

  close(): void {
    clearInterval(this.#timer);
    this.hide();
  }
}

function draw({ share, text }: Progress): void {
  const line = `[${'#'.repeat(Math.round(Math.min(share, 1) * WIDTH)).padEnd(WIDTH, '-')}] ${text}`;
  // A line that wraps could not be cleared.
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}
