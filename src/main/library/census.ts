import { readFile } from 'node:fs/promises';
import { MAX_FILE_BYTES, MAX_LEVELS } from '../../shared/base/limits';

// Reading a million levels takes a minute, and a folder with more has to be refused sooner than that.

const XML_LEVEL = /<level[\s>]/gi;
const XML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const ROWS = /(?:^[ _-]{0,256}#[#@+$*. _-]{2,256}\r?\n){3,256}/gm;
/** What the rate of levels is taken to be before any file is seen: that of the smallest boards. */
const ASSUMED = { levels: 50_000, bytes: 1_000_000 };

/** How many levels a file has at the least: those that are plain to see, so none in an archive or in run lengths. */
export function plainLevelsIn(bytes: Buffer): number {
  const text = bytes.toString('latin1');
  const boards = /<sokobanlevels[\s>]/i.test(text)
    ? (text.replace(XML_COMMENT, '').match(XML_LEVEL) ?? [])
    : (withoutCommentBlocks(text).match(ROWS) ?? []).filter((rows) => /[@+]/.test(rows));
  return boards.length > MAX_LEVELS ? 0 : boards.length;
}

function withoutCommentBlocks(text: string): string {
  const parts = text.split(/(?=comment)/i);
  return parts.filter((_, index) => !/^comments?.?end/i.test(parts[index + 1] ?? '')).join('');
}

/** The file with which there are more levels than `room`. Null as soon as the rate so far makes that unlikely. */
export async function fileBeyond(
  room: number,
  files: readonly { path: string; size: number }[],
): Promise<string | null> {
  const readable = files.filter(({ size }) => size <= MAX_FILE_BYTES);
  const total = readable.reduce((sum, { size }) => sum + size, 0);
  let [levels, bytes] = [0, 0];
  for (const { path, size } of readable) {
    const expected = levels + ((total - bytes) * (levels + ASSUMED.levels)) / (bytes + ASSUMED.bytes);
    if (expected < room * 0.75) break;
    levels += await readFile(path).then(plainLevelsIn, () => 0);
    bytes += size;
    if (levels > room) return path;
  }
  return null;
}
