import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { sokoban } from '../../../support/command-line';
import { folderWith, RIGHT } from '../../../support/packs';

const gbk = (title: string) => iconv.encode(`${RIGHT}\nTitle: ${title}\n`, 'gbk');
/** Its bytes spell other words in Korean. */
const AMBIGUOUS = '李金玉';

test('a guess is named in a warning, with the way to choose', () => {
  const run = sokoban(['list', '-', '--json'], gbk('失落的城市'));
  const warning = expect.stringMatching(/GBK.*--encoding LABEL/);
  expect(run).toMatchObject({ status: 0, stderr: warning });
  expect(run.json()).toMatchObject({ levels: [{ title: '失落的城市' }], warnings: [warning] });
});

test('--encoding holds for a file, a folder, an archive and standard input', () => {
  const folder = folderWith({ 'in/a.txt': gbk(AMBIGUOUS), 'a.gz': gzipSync(gbk(AMBIGUOUS)) });
  for (const source of [...['in/a.txt', 'in', 'a.gz'].map((name) => join(folder, name)), '-']) {
    const run = sokoban(
      ['list', source, '--json', '--encoding', 'gbk'],
      source === '-' ? gbk(AMBIGUOUS) : '',
    );
    expect(run.json()).toMatchObject({ levels: [{ title: AMBIGUOUS }], warnings: [] });
  }
});

test.each([
  ['verify', ['--moves', 'r']],
  ['optimize', ['--moves', 'r']],
  ['solve', ['--out', 'OUT']],
  ['convert', ['OUT']],
])('%s takes --encoding', (command, rest) => {
  const out = join(folderWith(), 'out.sok');
  const args = [command, '-', ...rest.map((arg) => (arg === 'OUT' ? out : arg)), '--encoding', 'gbk'];
  expect(sokoban(args, gbk(AMBIGUOUS))).toMatchObject({ status: 0, stderr: '' });
  if (rest.includes('OUT')) expect(readFileSync(out, 'utf8')).toContain(AMBIGUOUS);
});

test('an unknown label is refused in one line', () => {
  expect(sokoban(['list', '-', '--encoding', 'klingon'], RIGHT)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^.*“klingon” is not an encoding.*\n$/),
  });
});
