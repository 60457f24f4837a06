import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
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
      else reject(new BadInput(`could not write the result: ${causeOf(error)}`));
    });
  });
}

/** So that a file that cannot be written is refused before long work, rather than after it. */
export async function checkFolderOf(file: string): Promise<void> {
  if ((await stat(file).catch(() => null))?.isDirectory())
    throw new BadInput(`could not write ${file}: it is a folder`);
  await access(dirname(file), constants.W_OK).catch((error) => {
    throw new BadInput(`could not write ${file}: ${causeOf(error)}`);
  });
}

/** Always one line, whatever a file name holds. */
export function tell(kind: 'warning' | 'error', message: string): void {
  process.stderr.write(`${kind}: ${tidyLine(message)}\n`);
}

export interface Column {
  heading: string;
  isNumber?: boolean;
}

export function makeTable(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const lines = [columns.map(({ heading }) => heading), ...rows];
  const widths = columns.map((_, x) =>
    lines.reduce((widest, line) => Math.max(widest, line[x]?.length ?? 0), 0),
  );
  const pad = (cell: string, x: number): string =>
    columns[x]?.isNumber ? cell.padStart(widths[x] ?? 0) : cell.padEnd(widths[x] ?? 0);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}
