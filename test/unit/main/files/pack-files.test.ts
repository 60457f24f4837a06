import { createReadStream, mkdirSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { exportNameFor } from '../../../../src/main/files/file-names';
import { causeOf, readBytes } from '../../../../src/main/files/file-system';
import { readPack, writePack } from '../../../../src/main/files/pack-files';
import { folderWith, LEFT, packOf, RIGHT } from '../../../support/packs';
import { inWords } from '../../../support/words';

const refusal = (cause: string) => ({ ok: false, error: expect.stringContaining(cause) });

test('a folder is one pack, in natural order, with the solutions beside its levels', async () => {
  const folder = folderWith({
    'level10.xsb': LEFT,
    'level10.sol': 'l\n',
    'Level2.sok': `Title: Second\nA note.\n\nAuthor: Me\n${RIGHT}`,
    level1: RIGHT,
    'level1.sol': 'uuu',
    'picture.png': Buffer.alloc(5000, 1),
    'older/level0.sok': RIGHT,
    '.hidden': RIGHT,
  });
  truncateSync(join(folder, 'picture.png'), 40 << 20);
  expect(inWords(await readPack(folder))).toMatchObject({
    value: {
      title: basename(folder),
      levels: [
        { title: 'level1', solutions: [] },
        { title: 'Second', author: 'Me', notes: 'A note.' },
        { title: 'level10', solutions: [{ lurd: 'L' }] },
      ],
      warnings: [/older.*folder/, /picture.*not text/, /level1\.sol.*no solution/].map((cause) =>
        expect.stringMatching(cause),
      ),
    },
  });
});

test('progress rises through all the files of a folder', async () => {
  const many = `${RIGHT}\n\n`.repeat(500);
  const shares: number[] = [];
  await readPack(folderWith({ a: many, b: many }), { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([expect.closeTo(0, 1), expect.closeTo(1, 1)]);
  expect(shares.length).toBeLessThanOrEqual(100);
});

test('what cannot be read is refused with the cause', async () => {
  expect(inWords(await readPack(join(folderWith(), 'gone.sok')))).toEqual(refusal('no such file'));
  expect(inWords(await readPack(folderWith({ 'readme.txt': 'Hello' })))).toEqual(
    refusal('no file of levels'),
  );
});

test('a file or a folder of more than 32 MB is refused', async () => {
  const half = Buffer.alloc(17 << 20, 'x');
  const folder = folderWith({ a: half, b: half });
  expect(inWords(await readPack(folder))).toEqual(refusal('larger than 32 MB'));
  truncateSync(join(folder, 'a'), (32 << 20) + 1);
  expect(inWords(await readPack(join(folder, 'a')))).toEqual(refusal('larger than 32 MB'));
});

test('the extension chooses the format, and what it cannot hold is told', async () => {
  const folder = folderWith({ 'a.SLC': 'old' });
  const pack = packOf(`${RIGHT}\nSolution: R`);
  expect(inWords(await writePack(join(folder, 'a.SLC'), pack))).toMatchObject({
    value: { losses: [expect.stringContaining('1 solution')] },
  });
  expect(readFileSync(join(folder, 'a.SLC'), 'utf8')).toMatch(/^<\?xml/);
  expect(await writePack(join(folder, 'a.sok'), pack)).toMatchObject({
    value: { losses: [], oldCopy: null },
  });
  expect(await readPack(join(folder, 'a.sok'))).toEqual({ ok: true, value: pack });
});

test('a write that fails leaves nothing behind', async () => {
  const folder = folderWith({ 'taken.sok/kept': 'old' });
  const pack = packOf(RIGHT);
  expect(inWords(await writePack(join(folder, 'a.pdf'), pack))).toEqual(refusal('.xml, .slc, .sok'));
  expect(inWords(await writePack(join(folder, 'gone', 'a.sok'), pack))).toEqual(
    refusal('no such file or folder'),
  );
  expect(await writePack(join(folder, 'taken.sok'), pack)).toMatchObject({ ok: false });
  expect(readdirSync(folder, { recursive: true })).toEqual(['taken.sok', join('taken.sok', 'kept')]);
});

test('a .sol file may keep the extension of its level, and backups are no levels', async () => {
  const folder = folderWith({
    '2.xsb': RIGHT,
    '2.xsb~': RIGHT,
    '2.xsb.bak': RIGHT,
    '2.xsb.2.bak': RIGHT,
    '2.xsb.1804289383': RIGHT,
    '2.BAK': RIGHT,
    '3.bak': RIGHT,
    '10.xsb': LEFT,
    '10.xsb.sol': 'l',
    '10.xsb.sol~': 'u',
  });
  expect(await readPack(folder)).toMatchObject({
    value: { levels: [{ title: '2' }, { title: '3' }, { solutions: [{ lurd: 'L' }] }], warnings: [] },
  });
});

test.each(['Nooks', 'A long title '.repeat(9)])(
  'an export of %j is never offered the name of its source',
  (title) => {
    const first = exportNameFor(title, 'sok', join('packs', `${title}.sok`));
    expect(first).toMatch(/ \(exported\)\.sok$/);
    expect(exportNameFor(title, 'sok', join('packs', first.toUpperCase()))).not.toBe(first);
  },
);

test("no cause is given in the system's words", () => {
  const causeOfMaking = (path: string) => {
    try {
      return mkdirSync(path, { recursive: true });
    } catch (error) {
      return inWords(causeOf(error));
    }
  };
  expect(causeOfMaking(join(folderWith({ taken: '' }), 'taken'))).toBe(
    'a file of the same name is in the way',
  );
  const rare = Object.assign(new Error("EXDEV: cross-device link, rename 'a'"), {
    code: 'EXDEV',
    syscall: 'rename',
  });
  expect(inWords(causeOf(rare))).toBe('the system refused it, with error EXDEV');
});

test('a file is closed by the time its bytes, or its refusal, come back', async () => {
  const folder = folderWith({ small: RIGHT, large: '' });
  truncateSync(join(folder, 'large'), 40 * 2 ** 20);
  for (const name of ['small', 'large', 'gone', '.']) {
    const stream = createReadStream(join(folder, name));
    const { ok } = await readBytes(stream);
    expect([ok, stream.closed]).toEqual([name === 'small', true]);
  }
});
