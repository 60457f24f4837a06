import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { decoderFor } from '../../src/main/files/decode';
import { textOf } from '../../src/shared/messages/text';
import type { Pack } from '../../src/shared/packs/pack';
import { parsePack } from '../../src/shared/packs/parse-pack';

/** Solved by `R`, and by `L`. */
export const RIGHT = '#####\n#@$.#\n#####';
export const LEFT = '#####\n#.$@#\n#####';

export function read(content: string | Uint8Array, name = 'file.txt', label?: string) {
  return parsePack(
    { name, bytes: typeof content === 'string' ? Buffer.from(content) : content },
    decoderFor(label ? { label } : undefined),
  );
}

export function packOf(content: string | Uint8Array, name?: string, label?: string) {
  const pack = read(content, name, label);
  if (!pack.ok) throw new Error(textOf(pack.error));
  return pack.value;
}

export function refusalOf(content: string | Uint8Array) {
  const pack = read(content);
  return pack.ok ? 'it was read' : textOf(pack.error);
}

export const titlesOf = (pack: Pack) => pack.levels.map(({ title }) => title);
export const boardsOf = (pack: Pack) => pack.levels.map(({ board }) => board.join('\n'));
export const problemsOf = (pack: Pack) => pack.levels.map(({ problem }) => problem && textOf(problem));
export const lurdsOf = (pack: Pack) => pack.levels.map(({ solutions }) => solutions.map(({ lurd }) => lurd));

/** A folder with these files in it, which lasts until the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sokoban-packs-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
