import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPack } from '../../src/main/files/pack-files';
import { runProgressTask } from '../../src/main/progress/tasks';
import { textOf } from '../../src/shared/messages/text';
import type { Pack } from '../../src/shared/packs/pack';
import { makeSok } from '../../src/shared/packs/text/make-sok';
import { makeXml } from '../../src/shared/packs/xml/make-xml';
import { widthOf } from '../../src/shared/sokoban/board';
import { folderWith, lurdsOf, packOf } from '../support/packs';

/** Published files may not be passed on, so they are kept outside the project. */
const FOLDER = process.env.SOKOBAN_CORPUS ?? '../shared/corpus';

interface Entry {
  file: string;
  levels: number;
  embeddedSolutions: number;
  countDoubtful: boolean;
  max: { width: number; height: number; boxes: number };
  specialLevels: Record<string, number[] | undefined>;
}

const entries: Entry[] = JSON.parse(readFileSync(join(FOLDER, 'manifest.json'), 'utf8')).files;
const packs = entries.filter(({ levels }) => levels > 0);

async function open(path: string) {
  const pack = await readPack(path);
  if (!pack.ok) throw new Error(textOf(pack.error));
  return pack.value;
}

test.each(packs.filter(({ countDoubtful }) => !countDoubtful))('$file has its counts', async (entry) => {
  const pack = await open(join(FOLDER, entry.file));
  const boards = pack.levels.map(({ board }) => board);
  const { illegalCharacter = [], severalPlayers = [], moreBoxesThanGoals = [] } = entry.specialLevels;
  expect({
    levels: boards.length,
    solutions: lurdsOf(pack).flat().length,
    width: Math.max(...boards.map(widthOf)),
    height: Math.max(...boards.map(({ length }) => length)),
    boxes: Math.max(...boards.map((board) => board.join('').replace(/[^$*]/g, '').length)),
    unplayable: pack.levels.flatMap(({ problem }, index) => (problem ? index + 1 : [])),
  }).toEqual({
    levels: entry.levels,
    solutions: entry.embeddedSolutions,
    ...entry.max,
    unplayable: [...illegalCharacter, ...severalPlayers, ...moreBoxesThanGoals].sort((a, b) => a - b),
  });
});

test.each(packs)('$file survives being written as SOK, then as XML', async ({ file }) => {
  const pack = await open(join(FOLDER, file));
  // A character that is no square may be written as another.
  const essence = ({ levels, warnings, encodingDoubt, ...header }: Pack) => [
    header,
    levels.map(({ board, problem, solutions, savedGames, ...level }) => ({
      ...level,
      board: problem ? board.length : board,
    })),
  ];
  const sok = packOf(makeSok(pack));
  const gamesOf = ({ levels }: Pack) => levels.map(({ savedGames }) => savedGames);
  expect([essence(sok), lurdsOf(sok), gamesOf(sok)]).toEqual([essence(pack), lurdsOf(pack), gamesOf(pack)]);
  expect(essence(packOf(makeXml(sok)))).toEqual(essence(pack));
});

test.each(entries.filter(({ levels }) => levels === 0))('$file is no pack', async ({ file }) => {
  expect(await readPack(join(FOLDER, file))).toMatchObject({
    error: { code: expect.stringMatching(/^file(IsSaveGame|HasOnlyMoves)$/) },
  });
});

test.each(entries.filter(({ file }) => file.endsWith('.sol')))(
  '$file solves the level beside it',
  async (entry) => {
    const names = [entry.file, entry.file.replace(/sol$/, 'sok')];
    const folder = folderWith(
      Object.fromEntries(names.map((name) => [name, readFileSync(join(FOLDER, name))])),
    );
    expect(lurdsOf(await open(folder)).flat()).toHaveLength(entry.embeddedSolutions);
  },
);

test.each(packs.filter((entry) => entry.embeddedSolutions > 0 && !entry.countDoubtful))(
  'every solution in $file is imported',
  async ({ file, embeddedSolutions }) => {
    const claim = { maker: 'player', except: [] };
    const task = { task: 'import', id: 1, paths: [join(FOLDER, file)], claim, encodings: [] };
    const { added, known } = (await runProgressTask({ ...task, dataFolder: folderWith() }, () => {})).value;
    expect(added + known).toBe(embeddedSolutions);
  },
);
