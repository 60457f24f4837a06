import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileChanged } from '../../../../src/main/files/atomic-write';
import { stampOf } from '../../../../src/main/files/file-system';
import { replaceUsersFile, survives } from '../../../../src/main/files/users-file';
import { folderWith } from '../../../support/packs';

const bytes = (text: string) => Buffer.from(text);

test('a text survives additions and other line ends, but not the loss of any character', () => {
  const paragraph = fc.array(fc.stringMatching(/^[a-c#]{1,3}$/), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(paragraph, { minLength: 1 }), paragraph, fc.nat(), (paragraphs, added, place) => {
      const textOf = (all: string[][]) => all.map((lines) => lines.join('\n')).join('\n\n');
      const old = textOf(paragraphs);
      const longer = textOf(paragraphs.toSpliced(place % (paragraphs.length + 1), 0, added));
      expect(survives(bytes(old), bytes(longer.replaceAll('\n', '\r\n')))).toBe(true);
      const letters = [...old.matchAll(/\S/g)];
      const { index } = letters[place % letters.length];
      expect(survives(bytes(old), bytes(old.slice(0, index) + old.slice(index + 1)))).toBe(false);
    }),
  );
});

test('a change since the basis is never written over', async () => {
  const path = join(folderWith({ a: 'read' }), 'a');
  const stamp = stampOf(path);
  writeFileSync(path, 'changed since');
  for (const basis of [{ stamp, isEdit: true }, { stamp: null }])
    await expect(replaceUsersFile(path, bytes('new'), basis)).rejects.toThrow(FileChanged);
  expect(readFileSync(path, 'utf8')).toBe('changed since');
});

test("the user's own edit needs no copy, and the same old file only one", async () => {
  const folder = folderWith({ a: 'one' });
  const path = join(folder, 'a');
  await replaceUsersFile(path, bytes('two'), { stamp: stampOf(path), isEdit: true });
  expect(readdirSync(folder)).toEqual(['a']);
  for (const text of ['three', 'two', 'three']) await replaceUsersFile(path, bytes(text));
  expect(readdirSync(folder)).toEqual(['a', 'a.2.bak', 'a.bak']);
});

test.skipIf(process.platform === 'win32')('a link stays a link, and a file keeps its mode', async () => {
  const folder = folderWith({ real: 'old' });
  chmodSync(join(folder, 'real'), 0o600);
  symlinkSync('real', join(folder, 'link'));
  const { oldCopy } = await replaceUsersFile(join(folder, 'link'), bytes('new'));
  expect([
    lstatSync(join(folder, 'link')).isSymbolicLink(),
    statSync(join(folder, 'real')).mode & 0o777,
  ]).toEqual([true, 0o600]);
  expect([join(folder, 'real'), oldCopy].map((path) => readFileSync(path, 'utf8'))).toEqual(['new', 'old']);
});
