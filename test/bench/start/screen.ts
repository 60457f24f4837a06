import { openSync, readSync } from 'node:fs';
import { join } from 'node:path';

/** Reads the screen from the file that Xvfb keeps it in, which costs the app nothing. The format is XWD. */
export function openScreen(folder: string) {
  const file = openSync(join(folder, 'Xvfb_screen0'), 'r');
  const header = Buffer.alloc(100);
  readSync(file, header, 0, header.length, 0);
  const [headerSize, height, lineBytes, colours] = [0, 20, 48, 76].map((offset) =>
    header.readUInt32BE(offset),
  );
  const line = new Uint32Array(lineBytes / 4);
  return {
    /** Whether the left half of the middle line has this colour: the board is there, and no thumbnail is. */
    shows(colour: string) {
      readSync(file, line, 0, lineBytes, headerSize + 12 * colours + (height >> 1) * lineBytes);
      const wanted = Number.parseInt(colour.slice(1), 16);
      return line.subarray(0, line.length / 2).some((pixel) => (pixel & 0xffffff) === wanted);
    },
  };
}
