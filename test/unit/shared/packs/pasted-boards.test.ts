import { expect, test } from 'vitest';
import { withPastedLevels } from '../../../../src/shared/packs/merge';
import { parsePastedBoards } from '../../../../src/shared/packs/pasted-boards';
import { xmlLevel, xmlPack } from '../../../support/boards';
import { LEFT, RIGHT } from '../../../support/packs';

const BOARD = [' #####', '##@$.#', ' #####'];
const TEXT = BOARD.join('\n');

test.each([
  ['a mail', `On Monday, you wrote:\r\n${BOARD.map((row) => `> ${row}\r\n`).join('')}\r\nNice!`],
  ['a forum', `Try this [code]${TEXT}[/code] and tell me`],
  ['a chat', `\`\`\`text\n${TEXT}\n\`\`\``],
  ['a web page', `<pre>${TEXT.replaceAll(' ', '&nbsp;')}</pre>`],
  ['a mail with doubled line ends', BOARD.join('\n\n')],
  ['run lengths', '-5#|2#@$.#|-5#'],
  ['XML', xmlPack([xmlLevel('A', BOARD.join('|'))])],
  ['a piece of XML', xmlLevel('A', BOARD.join('|'))],
])('finds the board in %s', (_, text) => {
  expect(parsePastedBoards(text)).toMatchObject({ levels: [{ board: BOARD, problem: null }], warnings: [] });
});

test('keeps the solution that comes with a board', () => {
  expect(parsePastedBoards(`${RIGHT}\nSolution: r`)).toMatchObject({
    title: 'Clipboard',
    levels: [{ solutions: [{ lurd: 'R' }] }],
  });
});

test.each([
  ['nothing', ''],
  ['moves', 'rU'.repeat(1_000_000)],
  ['moves under a label', 'Level #3, try #2\n3(ul)R*dd'],
  ['moves above a signature', 'rrUU\n\n#####\n#   #\n#####'],
])('finds no board in %s', (_, text) => {
  expect(parsePastedBoards(text)).toBeNull();
});

test('a known board takes what a new paste says of it, and keeps the rest', () => {
  const levelsIn = (text: string) => parsePastedBoards(text)?.levels ?? [];
  const board = '######\n#@ $.#\n######';
  const earlier = levelsIn(`${LEFT}\n\nOld\n${board}\nAuthor: Me\nMaxMoves: 9\nA note.\n\nSolution\nrR`);
  const again = withPastedLevels(earlier, levelsIn(`Title: New\n${board}\nMaxMoves: 4\n\nr`));
  expect(again).toMatchObject({
    firstNumber: 2,
    levels: [
      { title: 'Level 1' },
      {
        title: 'New',
        author: 'Me',
        maxMoves: 4,
        notes: 'A note.',
        solutions: [{ lurd: 'rR' }],
        savedGames: [{ lurd: 'r' }],
      },
    ],
  });
  expect(withPastedLevels(again.levels, levelsIn(`${board}\n\nr`))).toEqual(again);
});
