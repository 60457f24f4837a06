import { describe, expect, test } from 'vitest';
import { solutionOf } from '../../../../../src/shared/sokoban/scores';
import { levelOf } from '../../../../support/boards';
import {
  boardsOf,
  LEFT,
  lurdsOf,
  packOf,
  problemsOf,
  RIGHT,
  refusalOf,
  titlesOf,
} from '../../../../support/packs';
import { inWords } from '../../../../support/words';

const NOOK = '######\n#@ $.#\n#  ###\n####';
const eachLine = (text: string, prefix: string) => text.replace(/^/gm, prefix);

test('reads every part of a SOK file', () => {
  const pack = packOf(`:: Hidden, with a board:
${eachLine(RIGHT, ':: ')}
Collection: Nooks
Author: A. Author
E-Mail: a@example.org
For rainy days.

First nook
${NOOK.replaceAll(' ', '-')}
AUTHOR: B. Author
MaxMoves: 4
Comment:
Title: not this

rR
Comment-End:

Solution 2/1
rR

Solver: C. Solver

Second: the return
${LEFT}`);
  expect(pack).toEqual({
    title: 'Nooks',
    author: 'A. Author',
    email: 'a@example.org',
    url: null,
    notes: 'For rainy days.',
    warnings: [],
    levels: [
      {
        title: 'First nook',
        author: 'B. Author',
        notes: 'Title: not this\n\nrR',
        board: NOOK.split('\n'),
        maxMoves: 4,
        solutions: [{ title: 'Solution 2/1', lurd: 'rR', notes: 'Solver: C. Solver' }],
        problem: null,
      },
      expect.objectContaining({ title: 'Second: the return', author: 'A. Author', maxMoves: null }),
    ],
  });
});

describe('boards', () => {
  test.each([
    ['run lengths', '6#|#@-$.#|#2-3#|4#'],
    ['nested groups, and plain rows among encoded ones', '2(3(#))|\n#@_$.#\n#2 3#\n####'],
    ['the letters of SOK', '######\n#p-b.#\n#--###\n####'],
    ['the rarer letters', 'WWWWWW\nWm boW\nW  WWW\nWWWW'],
    ['mail quotes', eachLine(NOOK, '> > ')],
    ['indentation', eachLine(NOOK, '\t  ')],
    ['no-break spaces', NOOK.replaceAll(' ', '\u00a0')],
    ['line ends spelled out', NOOK.replaceAll('\n', '\\n')],
    ['CR', NOOK.replaceAll('\n', '\r')],
    ['CR CR LF', NOOK.replaceAll('\n', '\r\r\n')],
    ['rulers around them', `------\n${NOOK}\n______`],
  ])('can have %s', (_, text) => {
    const pack = packOf(text);
    expect([boardsOf(pack), pack.warnings]).toEqual([[NOOK], []]);
  });

  test.each([
    ['an empty row inside', `  #\n-\n${RIGHT}`, `  #\n\n${RIGHT}`],
    ['a row with no wall', `  *\n${RIGHT}`, `  *\n${RIGHT}`],
    ['an open border', '#####\n @$.#\n#####\n', '#####\n @$.#\n#####'],
    ['a row of pieces alone', '#####\n @$.\n#####\n', '#####\n @$.\n#####'],
  ])('keep %s', (_, text, board) => {
    const pack = packOf(text);
    expect([boardsOf(pack), problemsOf(pack), pack.warnings]).toEqual([[board], [null], []]);
  });

  test('that cannot be played stay in the list, with the reason', () => {
    const boards = [
      RIGHT.replace('@', ' '),
      `${RIGHT}\n${LEFT}`,
      RIGHT.replace('.', '$'),
      `${RIGHT}\nGame: Hexoban`,
      LEFT,
    ];
    expect(problemsOf(packOf(boards.join('\n\n')))).toEqual([
      'it has no player',
      'it has 2 players',
      expect.stringContaining('2 boxes but 0 goals'),
      expect.stringContaining('Hexoban'),
      null,
    ]);
  });

  test.each([
    ['#x####\n#@ $.#\n#    #\n######', 'row 1'],
    ['######\n#@ $.#\n#    #\n#  x #\n#    #\n#    #\n######', 'row 4'],
  ])('are not parted by a stray character', (text, row) => {
    expect(problemsOf(packOf(text))).toEqual([expect.stringContaining(`${row} has “x”`)]);
  });

  test.each([
    ['a cut in a board', `${RIGHT}\n\n######\n#@ $.#\n#    #`, /Level 2, at line 5, .*cut off/],
    ['a cut in a bottom wall', `${RIGHT}\n\n######\n#@ $.#\n###`, /Level 2, at line 5, .*cut off/],
    ['a cut in a first row', `${RIGHT}\n\n; 2\n###`, /after level 1.*cut off/],
    ['a cut after a first row', `${RIGHT}\n\n; 2\n#####\n`, /after level 1.*cut off/],
    ['two rows', `#####\n#@$.#\n\n${RIGHT}`, /Line 1 looks like part of a board/],
    ['a blank line in a board', `######\n#@ $.#\n#    #\n\n######\n\n${RIGHT}`, /Level 1, .*not walled in/],
    ['a tab inside a row', NOOK.replace('@ ', '@\t'), /line 1 has tabs/],
  ])('warn of %s', (_, text, warning) => {
    expect(inWords(packOf(text).warnings)).toEqual([expect.stringMatching(warning)]);
  });

  test('are needed', () => {
    expect(refusalOf('Dear reader,\n####\nthat was a ruler.')).toContain('no board');
    expect(refusalOf('rrUUldd\n3(ul)')).toContain('moves, but no level');
  });
});

test.each([
  ['above', 'One\n@\n\nTwo\n\n@', 'One', 'Two'],
  ['above, behind semicolons and with no blank lines', ';LEVEL 7\n@\n;LEVEL 8\n@', 'LEVEL 7', 'LEVEL 8'],
  ['at the end of a header', "; Set\n; by me\n; 1\n\n@\n\n; 2\n'Name'\n\n@", '1', "2 'Name'"],
  ['below, behind semicolons', '; Set\n; by me\n\n@\n; 1\n; Copyright: me\n\n@\n; 2', '1', '2'],
  ['that touch the board before their own', '; 1\n\n@\n; 2\n\n@', '1', '2'],
  ['in a key below', '; 1\n@\nTitle: One\n\n@\nAuthor: me\ntitle: Two', 'One', 'Two'],
  ['in a key above every board', 'Title: One\n@\n\nTitle: Two\nAuthor: me\n@', 'One', 'Two'],
  ['that look like rows', '#50 (3)\n@\n35-9-122\n@', '#50 (3)', '35-9-122'],
  ['spelled with squares', 'Bob\n@\nB\n@', 'Bob', 'B'],
  ['between walls', '## 1 ##\n@\n## Two ##\n@', '## 1 ##', '## Two ##'],
  ['spelled with moves', '@\n\nDull\n@', 'Level 1', 'Dull'],
  ['in quotes', '"Dull"\n@\n\n"Said"\n@', 'Dull', '"Said"'],
  ['nowhere', 'Author: me\n@\n\nTwo lines\nof notes\n@', 'Level 1', 'Level 2'],
])('finds titles %s', (_, layout, ...titles) => {
  const pack = packOf(layout.replace(/^@$/gm, () => RIGHT));
  expect([titlesOf(pack), boardsOf(pack)]).toEqual([titles, [RIGHT, RIGHT]]);
});

test('takes Title above the first board for the name of the pack, and Copyright for its author', () => {
  expect(packOf(`Title: Set\n; Copyright: Me\n\n${RIGHT}`)).toMatchObject({ title: 'Set', author: 'Me' });
});

describe('records', () => {
  const LONG = '################\n#@$           .#\n################';

  test.each([
    ['in the wrong case', 'rrrrrrrrrrrr'],
    ['with a count of two digits', '12R'],
    ['wrapped inside a count', 'Solution\nR1\n1R'],
    ['with groups and spaces', 'Anyone\n2(3R) 6 r'],
    ['on the line of their key', 'Solution: 6R\n6R\nTitle: Long'],
    ['with the mark of a saved game', 'SaveGame\n4R*8R'],
  ])('are read %s', (_, record) => {
    const pack = packOf(`${LONG}\n\n${record}\n\n${RIGHT}`);
    expect([lurdsOf(pack), pack.warnings]).toEqual([[['R'.repeat(12)], []], []]);
  });

  test.each([
    ['Solution: RR', 'does not solve'],
    ['Solution\n13R', 'move 13 is blocked'],
    ['Solution\n[]12L', 'move 1 is blocked'],
    ['SaveGame\n[]r[r]', 'jump that is not at its start'],
    ['SaveGame\n[u]r', 'does not end on the floor'],
    ['Solution\n{r}12R', 'between players'],
    ['Solution: r2,4-1d1', 'not in LURD'],
    ['Solution: r12', 'not in LURD'],
  ])('are left out with a warning: %j', (record, cause) => {
    const pack = packOf(`${LONG}\n\n${record}`);
    expect(inWords([lurdsOf(pack), pack.warnings])).toEqual([
      [[]],
      [expect.stringMatching(`at line [56] .*${cause}`)],
    ]);
  });

  test.each([
    ['SaveGame 2/2\nrr', { title: 'SaveGame 2/2', lurd: 'RR' }],
    ['Snapshot\n3R*2l\nDays of work', { title: 'Snapshot', lurd: 'RRR', redo: 'll', notes: 'Days of work' }],
    ['Anyone\n*RR', { title: 'Anyone', lurd: '', redo: 'RR' }],
    ['SaveGame: RRl', { title: 'SaveGame', lurd: 'RRl' }],
    ['Title: Long\n\nRl', { title: 'Saved game', lurd: 'Rl' }],
    ['RL', { title: 'Saved game', lurd: 'Rl' }],
  ])('that are unfinished are saved games: %j', (record, game) => {
    const pack = packOf(`${LONG}\n\n${record}`);
    expect([pack.levels[0]?.savedGames, lurdsOf(pack), pack.warnings]).toEqual([[game], [[]], []]);
  });

  test('are not seen in a word that happens to be playable', () => {
    const room = '######\n#  @ #\n# $. #\n#    #\n######';
    const pack = packOf(`${room}\n\nDull\n\ndull\n${room}`);
    expect(pack.levels).toMatchObject([{ notes: 'Dull' }, { title: 'dull' }]);
    expect(pack.levels[0]?.savedGames).toBeUndefined();
  });

  test('are not seen in a word, or in `undefined`', () => {
    const pack = packOf(`${RIGHT}\nSolution: undefined\ndull\nAuthor: me`);
    expect([pack.levels[0], pack.warnings]).toMatchObject([
      { notes: 'dull', author: 'me', solutions: [] },
      [],
    ]);
  });
});

describe('faults of other programs', () => {
  test.each(['\n', '\r\n'])('a title of digits and symbols is no level, with %j', (lineEnd) => {
    const pack = packOf(`12+\n${RIGHT}\n\n*7*\n${LEFT}`.replaceAll('\n', lineEnd));
    expect([titlesOf(pack), boardsOf(pack)]).toEqual([
      ['12+', '*7*'],
      [RIGHT, LEFT],
    ]);
    expect(pack.levels.map(({ board }, index) => solutionOf(levelOf(board), 'rl'[index] ?? ''))).toEqual([
      'R',
      'L',
    ]);
  });

  test('ornaments outside the walls take no part', () => {
    const pack = packOf('#####--|#@$.#-$|#####-*\n\nSolution\nR');
    expect([boardsOf(pack), lurdsOf(pack)]).toEqual([['#####\n#@$.# $\n##### *'], [['R']]]);
    expect(levelOf(pack.levels[0]?.board ?? []).boxCount).toBe(1);
  });

  test('a level that starts solved needs a push', () => {
    const pack = packOf('#######|#-----#|#-@*--#|#-----#|#######\n\nSolution\nl\n\nSolution\nrdrrul');
    expect([problemsOf(pack), lurdsOf(pack)]).toEqual([[null], [['RdrruL']]]);
  });
});

test.each([
  ['Ctrl-Z after the last row', `${RIGHT}\n\n${LEFT}\x1a\x1a`],
  ['Ctrl-Z between joined files', `${RIGHT}\x1a\r\n${LEFT}\r\n\x1a`],
  ['a form feed before a board', `${RIGHT}\n\f${LEFT}`],
  ['a byte order mark between joined files', `\ufeff${RIGHT}\n\ufeff${LEFT}`],
  ['a byte order mark straight after a row', `${RIGHT}\ufeff${LEFT}`],
  ['UTF-8 joined to Windows-1252, and saved again', `Café\n${RIGHT}\nï»¿${LEFT}`],
])('reads an old file with %s', (_, content) => {
  const pack = packOf(content);
  expect([boardsOf(pack), problemsOf(pack), pack.warnings]).toEqual([[RIGHT, LEFT], [null, null], []]);
});

test('page breaks leave the numbers of the lines as they are', () => {
  const { warnings } = packOf(`\f\n${RIGHT}\n\f${LEFT}\nSolution: u\x1a`);
  expect(inWords(warnings)).toEqual([expect.stringMatching(/at line 8 .*move 1 is blocked/)]);
});
