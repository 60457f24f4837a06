import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../../support/command-line';
import { folderWith, LEFT, RIGHT } from '../../../support/packs';

const XML = `<SokobanLevels><!-- Mine --><LevelCollection><Level Id="1" Stars="5">
<L>######</L><L>#@ $.#</L><L>######</L><Solution>rR</Solution></Level></LevelCollection></SokobanLevels>`;
const onPosix = test.skipIf(process.platform === 'win32');

const run = (cwd: string, args: string, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args.split(' ')], { cwd, input, encoding: 'utf8' });
const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test.each([
  ['solve k.sok --out k.sok --time 600', 'k.sok', `:: A comment\n${RIGHT}\n`],
  ['convert x.slc x.slc', 'x.slc', XML],
  ['convert m.txt m.txt --level 2', 'm.txt', `${RIGHT}\n\n${LEFT}\n`],
  ['generate g.txt --boxes 1 --size 6x6 --difficulty easy', 'g.txt', `${RIGHT}\n`],
  ['convert - w.sok', 'w.sok', `${RIGHT}\n\nSolution\n[]L\n`],
  ['convert . w.sok', 'w.sok', `${RIGHT}\n\nSolution\n[]L\n`],
])('%s keeps the old file, and says so', (args, name, content) => {
  const folder = folderWith({ [name]: content });
  const { status, stderr } = run(folder, args, content);
  expect([status, stderr]).toEqual([0, expect.stringContaining(`kept as ${name}.bak`)]);
  expect(filesIn(folder)).toEqual({ [name]: expect.not.stringContaining(content), [`${name}.bak`]: content });
});

test('a second run does not write over the only good copy', () => {
  const whole = `${RIGHT}\n\n${LEFT}\n\n${RIGHT}\n`;
  const folder = folderWith({ 'm.txt': whole });
  run(folder, 'convert m.txt m.txt --level 1-2');
  const cut = filesIn(folder)['m.txt'];
  expect(run(folder, 'convert m.txt m.txt --level 1').stderr).toContain('m.txt.2.bak');
  expect(filesIn(folder)).toMatchObject({ 'm.txt.bak': whole, 'm.txt.2.bak': cut });
});

test('a file that only gains solutions needs no copy', () => {
  const folder = folderWith();
  run(folder, 'convert - s.sok', `Collection: Mine\n\n${RIGHT}\n\n${LEFT}\n`);
  for (const level of [1, 2, 2])
    expect(run(folder, `solve s.sok --out s.sok --time 600 --level ${level}`)).toMatchObject({
      status: 0,
      stderr: '',
    });
  expect(filesIn(folder)).toEqual({ 's.sok': expect.stringMatching(/\nR\n.*\nL\n$/s) });
});

test.each([
  ['its own input is read again', 's.sok', 'read again'],
  ['another file is kept', 'other.sok', 'other.sok.bak'],
])('if the output changes during a search, %s', async (_what, out, notice) => {
  const folder = folderWith({
    's.sok': `${RIGHT}\n`,
    // Node runs a required script in every thread, so this changes the file just as the search begins.
    'change.cjs': `if (require('node:worker_threads').threadId === 1)
      require('node:fs').writeFileSync('${out}', ${JSON.stringify(`${LEFT}\n\n${RIGHT}\n`)});`,
  });
  const args = ['--require', './change.cjs', COMMAND, 'solve', 's.sok', '--out', out, '--time', '600'];
  const child = spawn(process.execPath, args, { cwd: folder });
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, stderr.join('')]).toEqual([0, expect.stringContaining(notice)]);
  const levelsOf = (name: string) => JSON.parse(run(folder, `list ${name} --json`).stdout).levels;
  if (out === 's.sok') expect(levelsOf(out)).toMatchObject([{ solutions: [] }, { solutions: ['R'] }]);
  else expect(levelsOf('other.sok.bak')).toHaveLength(2);
});

onPosix('a write that fails half-way leaves the old file whole, and names the cause', () => {
  const folder = folderWith({ 'out.sok': 'old' });
  // With its signal ignored, a limit on the size of files acts as a disk that fills up.
  const ignoreSignal = "data:text/javascript,process.on('SIGXFSZ',()=>{})";
  const script = `ulimit -f 4; "$0" --import "${ignoreSignal}" "$1" convert - out.sok`;
  const options = { input: `${RIGHT}\n\n`.repeat(1000), cwd: folder, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, COMMAND], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining('could not write out.sok: it is larger')]);
  expect(filesIn(folder)).toEqual({ 'out.sok': 'old' });
});
