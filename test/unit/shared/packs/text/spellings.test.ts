import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decoderFor } from '../../../../../src/main/files/decode';
import { parseFolder } from '../../../../../src/shared/packs/parse-pack';
import { parsePastedBoards } from '../../../../../src/shared/packs/pasted-boards';
import { makeSok } from '../../../../../src/shared/packs/text/make-sok';
import { parsePastedMoves } from '../../../../../src/shared/packs/text/pasted-moves';
import { boardsOf, LEFT, lurdsOf, packOf, RIGHT, titlesOf } from '../../../../support/packs';
import { inWords } from '../../../../support/words';

const B = '######\n#@ $.#\n######';
const LONG = '################\n#@$           .#\n################';

test.each([
  'Solution (Moves: 2, Pushs: 1): rR',
  'Solution (Moves: 2, Pushs: 1):\nrR',
  'Solution(pushes 1, moves 2, inlines 1):rR',
  'Solution (Moves: 2, Pushs: 1) rR',
  'Solution [time 0:01]: r\nR',
  'Solution 2/1 rR',
  'Solution = rR',
  'Solution by Ann (2/1) rR',
  'Solution by Ann Lee 2/1 rR',
  'Solution: r, R',
  'Solution: r,R',
  'Solution: rR (2 moves)',
  'Solution: 2/1 rR',
  'Solution: "rR"',
  ';SOLUTION rR',
  '; Solution:\n; r\n; R',
  'Push-optimal solution: rR',
  'Moves: rR',
  'Solution：ｒＲ',
  '答案（移动：２，推动：１）：rR',
  'Решение: rR',
  'Solution (Moves: 2, Pushs: 1, DateTime: 2020-01-02 10:11:12): rR',
  'Solution1: rR',
  'Solutions: rR',
  'Solution: rR [2/1]',
  'Solution: rR ; the best',
  'Solution: rR(2/1)',
  'Solution：「rR」。',
  'Solution\nrR (2/1)',
  'Solution: r\u200bR',
  '// Solution: rR',
  'Best moves: r\nR',
  "Ann's way: rR",
  '最佳答案：ｒＲ',
  '【答案】rR',
  '答案：１\nｒＲ',
  'My way:\nrR',
])('%j is a solution', (record) => {
  for (const gap of ['\n', '\n\n']) {
    const pack = packOf(`${B}${gap}${record}\n\n${RIGHT}`);
    expect([lurdsOf(pack), titlesOf(pack), pack.warnings]).toEqual([
      [['rR'], []],
      ['Level 1', 'Level 2'],
      [],
    ]);
    expect(pack.levels[0]).toMatchObject({ notes: '' });
  }
});

test.each(['=(C2-E2)', '→ →'])('%j is left out with a warning', (moves) => {
  expect(inWords(packOf(`${B}\nSolution: ${moves}`).warnings)).toEqual([
    expect.stringContaining('not in LURD notation'),
  ]);
});

test('a title under moves is theirs if the level has its own', () => {
  expect(packOf(`Nook\n${B}\n\nSolution\nrR\nTitle: Mine`).levels).toMatchObject([
    { title: 'Nook', solutions: [{ notes: 'Title: Mine' }] },
  ]);
});

test('a lone level may have its solution above it', () => {
  expect(parsePastedBoards(`Title: Nook\nAuthor: Me\nSolution(pushes 1):\nrR\n${B}`)?.levels).toMatchObject([
    { title: 'Nook', author: 'Me', solutions: [{ lurd: 'rR' }] },
  ]);
});

test('a solution has the name that JSoko gave it', () => {
  expect(packOf(`${B}\n\nSolution\nrR\n\nsolution name: Dull`).levels[0]?.solutions).toEqual([
    { title: 'Dull', lurd: 'rR' },
  ]);
});

test.each([
  'Title：小屋\nAuthor：张三',
  'Ｔｉｔｌｅ　：　小屋\nＡｕｔｈｏｒ：张三',
  '标题：小屋\n作者：张三',
  '；タイトル：小屋\n；作者　张三',
  '【標題】小屋\n【作者】张三',
  'Название: 小屋\nАвтор: 张三',
  'Title = 小屋\nAuthor - 张三',
  ';TITLE 小屋\n;AUTHOR 张三',
  '标　题：小屋\n作　者：张三',
  'Title　小屋\nBy: 张三',
  '// Title: 小屋\n# Author(s): 张三',
  'Solution\nrR\nTitle: 小屋\nAuthor: 张三',
])('%j gives the title and the author', (keys) => {
  expect(packOf(`${B}\n${keys}`).levels).toMatchObject([{ title: '小屋', author: '张三', notes: '' }]);
});

test.each([
  ['Created by Ann Lee', { author: 'Ann Lee' }],
  ['by Ann Lee', { author: 'Ann Lee' }],
  ['Title: Big\nby Ann van der Lee', { title: 'Big', author: 'Ann van der Lee' }],
  ['Written by: Ann', { author: 'Ann' }],
  ['Creator: Ann', { author: 'Ann' }],
  ['Автор уровня: Анна', { author: 'Анна' }],
  ['Author A. Smith & B. Lee', { author: 'A. Smith & B. Lee' }],
  ['LevelName: Big', { title: 'Big' }],
  ['Name: Big\nAuthor: Ann\nEmail: a@b', { title: 'Big', author: 'Ann', notes: 'Email: a@b' }],
  ['Name: Ann\nEmail: a@b', { title: 'Level 1', notes: 'Name: Ann\nEmail: a@b' }],
])('%j gives %j, and as a note it is written so that it stays one', (text, fields) => {
  const pack = packOf(`${B}\n${text}`);
  expect(pack.levels).toMatchObject([{ author: null, notes: '', ...fields }]);
  const levels = packOf(B).levels.map((level) => ({ ...level, notes: text }));
  const written = makeSok({ ...pack, levels });
  for (const saved of [written, written.replaceAll('\n', '\r\n')])
    expect(packOf(saved).levels).toEqual(levels);
});

test.each([
  'Author Notes follow',
  'Author Notes',
  'Author Rating: Hard',
  'Created by accident',
  'By The Sea',
  'The idea is from a level\nby Ann Lee',
  'Solution by Ann is dull',
  'Author of many levels',
  'Title 2',
  'Moves: 12',
  'Mood: Dull',
  'Path: Dull',
  'A word on the solution:',
  '答案：',
  'First step: r',
  'By the way',
  'Name: Bob',
  'Game over',
  'Path to glory',
  'Set - 1',
])('%j stays a note', (note) => {
  expect(packOf(`${B}\nTitle: Nook\n${note}`).levels).toMatchObject([
    { title: 'Nook', author: null, notes: note, problem: null },
  ]);
});

test('rows and numbers can be full-width', () => {
  expect(packOf('；１\n＃＃＃＃＃＃\n＃＠　＄．＃\n######\nMaxMoves：１２').levels).toMatchObject([
    { title: '１', board: B.split('\n'), maxMoves: 12 },
  ]);
});

test.each([
  [';LEVEL 1\n;AUTHOR Ann\n;COMMENT Nook\n@\n;LEVEL 2\n;AUTHOR Ben\n@'],
  [';LEVEL 1\n;AUTHOR Ann\n;COMMENT Nook\n\n@\n\n;LEVEL 2\n;AUTHOR Ben\n\n@'],
  [';MAXLEVEL 2\n;LEVEL 1\n;AUTHOR Ann\n;COMMENT Nook\n@\n\n;LEVEL 2\n;AUTHOR Ben\n@'],
])('keys above a board are its own: %j', (layout) => {
  expect(packOf(layout.replace(/^@$/gm, () => B)).levels).toMatchObject([
    { title: 'LEVEL 1', author: 'Ann', notes: 'Nook' },
    { title: 'LEVEL 2', author: 'Ben', notes: '' },
  ]);
});

test('every `;` line from `;LEVEL` down to the board is that level’s', () => {
  const text = `;MAXLEVEL 2\n;LEVEL A\n;AUTHOR Ann\n;RATING 3\n${B}\n;LEVEL B\n;SOLUTION L\n${LEFT}`;
  expect(packOf(text).levels).toMatchObject([
    { title: 'LEVEL A', author: 'Ann', notes: 'RATING 3', solutions: [] },
    { title: 'LEVEL B', author: null, notes: '', solutions: [{ lurd: 'L' }] },
  ]);
});

test('`Game=` names another game as `Game:` does', () => {
  expect(inWords(packOf(`Game=Hexoban\n\n${B}`).levels[0]?.problem)).toContain('another game');
});

test('a name and an author can stand above each board', () => {
  expect(packOf(`One\nAuthor: Ann\n${B}\n\nTwo\nAuthor: Ben\n${B}`).levels).toMatchObject([
    { title: 'One', author: 'Ann' },
    { title: 'Two', author: 'Ben' },
  ]);
});

describe('a comment block', () => {
  test.each([
    ['Comment:', 'Comment-End:'],
    ['Comment: See', 'Comment_end:'],
    ['COMMENT：', 'Comment End'],
    ['Ｃｏｍｍｅｎｔ：', 'Ｃｏｍｍｅｎｔ－Ｅｎｄ：'],
    ['Comment:', 'Comment-End: of Ann'],
  ])('from %j to %j holds boards and moves as notes', (start, end) => {
    const pack = packOf(`${B}\n${start}\n${LEFT}\n\nSolution: rR\n${end}\nTitle: One\n\n${RIGHT}`);
    expect([boardsOf(pack), lurdsOf(pack), titlesOf(pack)]).toEqual([
      [B, RIGHT],
      [[], []],
      ['One', 'Level 2'],
    ]);
    expect(pack.levels[0]?.notes).toContain(`${LEFT}\n\nSolution: rR`);
  });

  test('that is never closed takes no level', () => {
    const pack = packOf(
      `${B}\nComment:\n\n${LEFT}\nComment: One line\n\n${RIGHT}\nComment:\nMore\nComment-End:`,
    );
    expect(boardsOf(pack)).toEqual([B, LEFT, RIGHT]);
  });
});

test('notes and titles that this program saved without marking them stay what they were', () => {
  const notes = '＃＃＃\n作者：张三\nTitle：小屋\nMoves: rR\nMine: rR\n；Comment-End:';
  const pack = packOf(`Collection: Mine\n\n标题：一\n\n${B}\n${notes}\n\n2\nr\n\nName: Two\n\n${RIGHT}\n`);
  expect(pack.levels).toMatchObject([
    { title: '标题：一', author: null, notes, solutions: [], savedGames: [{ title: '2', lurd: 'r' }] },
    { title: 'Name: Two' },
  ]);
});

test('moves can be wrapped at any column, in a pack, a .sol file and a paste', () => {
  const moves = fc.constantFrom('12R', '10R2R', 'R11(R)', '2(3(2R))', '1(1(12(R)))');
  const label = fc.constantFrom('', 'Solution\n', 'Solution: ');
  fc.assert(
    fc.property(moves, label, fc.integer({ min: 1, max: 4 }), (text, start, width) => {
      const record = start + text.match(new RegExp(`.{1,${width}}`, 'g')).join('\r\n');
      const solution = 'R'.repeat(12);
      const files = Object.entries({ 'a.xsb': LONG, 'a.sol': record });
      const folder = parseFolder(
        'F',
        files.map(([name, content]) => ({ name, bytes: Buffer.from(content) })),
        decoderFor(),
      );
      for (const pack of [packOf(`${LONG}\n\n${record}`), folder.value])
        expect([lurdsOf(pack), pack.levels[0].notes, pack.warnings]).toEqual([[[solution]], '', []]);
      expect(parsePastedMoves(record).value).toMatchObject({ letters: solution, strayCount: 0 });
    }),
    { numRuns: 300, seed: 1 },
  );
});

test('a number above moves that solve the level is their title', () => {
  expect(packOf(`${B}\n\n2\nrR`).levels[0]?.solutions).toEqual([{ title: '2', lurd: 'rR' }]);
});

describe('rows in quotes', () => {
  const rows = [B, LEFT].map((board) => board.split('\n'));
  const each = (write: (row: string) => string) => rows.map((board) => board.map(write).join('\n'));

  test.each([
    ['lines of text', each((row) => `"${row}",`).join('\n\n')],
    ['curly quotes', each((row) => `“${row}”，`).join('\n\n')],
    ['BASIC', each((row) => `10 DATA "${row}"`).join('\n\n')],
    ['YAML', each((row) => `  - "${row}"`).join('\n\n')],
    ['run lengths', '"6#|#@-$.#|6#"\n"5#|#.$@#|5#"'],
    ['C++ raw strings', `auto a = R"(${B})";\nauto b = R"(\n${LEFT}\n)";`],
    ['continued strings', [B, LEFT].map((board) => `a = "${board.replaceAll('\n', '\\n\\\n')}";`).join('\n')],
    ['JSON on one line', JSON.stringify(rows)],
    ['JSON', JSON.stringify({ levels: rows }, null, 2)],
    ['one flat array', JSON.stringify(rows.flat(), null, 2)],
    ['an array with empty strings between', JSON.stringify([...rows[0], '', ...rows[1]])],
    ['strings with line ends', JSON.stringify([B, LEFT])],
    ['arrays of characters', JSON.stringify(rows.map((board) => board.map((row) => [...row])))],
    ['C', `#include <stdio.h>\nchar *levels[] = {\n${each((row) => `  "${row}\\n"`).join(',\n')}\n};`],
    ['Java', each((row) => `rows.add("${row}"); // it's a row`).join('\n')],
    [
      'Python',
      `levels = [\n${each((row) => `  '${row}',`)
        .map((text) => `[\n${text}\n]`)
        .join(',\n')}]`,
    ],
    ['Python with long strings', `a = """${B}"""\nb = '''\\\n${LEFT}\n'''`],
    ['JavaScript', `const levels = [\`${B}\`, \`\n${LEFT}\n\`];`],
  ])('are read from %s', (_, text) => {
    for (const pack of [packOf(text), packOf(text.replaceAll('\n', '\r\n')), parsePastedBoards(text)]) {
      expect([boardsOf(pack), titlesOf(pack), pack.warnings]).toEqual([
        [B, LEFT],
        ['Level 1', 'Level 2'],
        [],
      ]);
    }
  });

  test('take the title, author and solution of their object', () => {
    const levels = [
      { title: '#1', author: 'Ann', maxMoves: 4, rows: rows[0], solutions: ['rR'] },
      { map: LEFT, name: 'Say "two"' },
    ];
    expect(packOf(JSON.stringify({ title: 'Nooks', levels }))).toMatchObject({
      title: 'Nooks',
      levels: [
        { title: '#1', author: 'Ann', maxMoves: 4, solutions: [{ lurd: 'rR' }] },
        { title: 'Say "two"', author: null },
      ],
    });
  });

  test('take their title from a comment, or from the text around them', () => {
    const [one, two] = each((row) => `"${row}",`);
    expect(titlesOf(packOf(`x = {\n// One\n${one}\n/* Two */\n${two}\n}`))).toEqual(['One', 'Two']);
    expect(titlesOf(packOf(`; One\n${one}\n\n${two}\nTitle: Two`))).toEqual(['One', 'Two']);
  });

  test('are not looked for in a pack whose notes quote a wall', () => {
    expect(boardsOf(packOf(`Legend: "#" is a wall, and it's \`solid\n\n${B}`))).toEqual([B]);
  });
});
