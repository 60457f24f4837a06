import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { XMLValidator } from 'fast-xml-parser';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { textOf } from '../../../../src/shared/messages/text';
import { tidyLine, tidyNotes } from '../../../../src/shared/packs/fields';
import type { Pack } from '../../../../src/shared/packs/pack';
import { lossesInSok, makeSok } from '../../../../src/shared/packs/text/make-sok';
import { lossesInXml, makeXml } from '../../../../src/shared/packs/xml/make-xml';
import { parseLevel } from '../../../../src/shared/sokoban/level';
import { solutionOf } from '../../../../src/shared/sokoban/scores';
import { rows, xmlLevel, xmlPack } from '../../../support/boards';
import { boardsOf, packOf, RIGHT, read } from '../../../support/packs';
import { inWords } from '../../../support/words';

/** Text that one of the formats could take for something else. */
const awkward = fc.constantFrom(
  ...[
    'Title:',
    'Author:',
    'Set:',
    'Copyright:',
    'MaxMoves:',
    'Comment:',
    'Comment-End:',
    'Solution',
    'Solution: R',
  ],
  ...[
    'Title：',
    '作者：',
    'Name:',
    'Author Ann',
    'Moves: R',
    'Mine: R',
    '【答案】',
    'Ｃｏｍｍｅｎｔ：',
    '// ',
    'R (1/1)',
    ';LEVEL 1',
    'Solution R',
    'solution name: x',
    '；',
    'Ｒ',
    '＃＃＃',
  ],
  ...['"#####",', '["#####", "#@$.#", "#####"]', '`', '"""', '(', ')', '12'],
  ...[
    ':',
    '::',
    ';',
    '>',
    '"',
    "'",
    '-',
    '#',
    '*',
    '7',
    'R',
    'Dull',
    'Bob',
    'Level 2',
    '\\n',
    '5#|#@$.#|5#',
    RIGHT,
  ],
  ...[
    '&',
    '&amp;',
    '&#10;',
    '<',
    '</Level>',
    '<!--',
    ']]>',
    ' ',
    '  ',
    '\t',
    '\n',
    '\n',
    '\n\n',
    'é',
    '箱',
    '📦',
  ],
);
const text = fc
  .array(fc.oneof({ arbitrary: awkward, weight: 6 }, fc.string({ unit: 'binary', maxLength: 3 })), {
    maxLength: 6,
  })
  .map((parts) => parts.join(''));
const line = text.map(tidyLine).filter(Boolean);
const notes = text.map(tidyNotes);
const solution = fc
  .record({ title: line, lurd: fc.constantFrom('R', 'Rl', `${'lr'.repeat(60)}R`), notes })
  .map(({ notes, ...rest }) => (notes ? { ...rest, notes } : rest));
const savedGame = fc
  .tuple(line, fc.constantFrom({ lurd: 'l' }, { lurd: '', redo: 'lr' }, { lurd: 'lr'.repeat(35), redo: 'l' }))
  .map(([title, moves]) => ({ title, ...moves }));
const level = fc.record({
  title: line,
  author: fc.option(line, { freq: 2 }),
  notes,
  board: fc
    .constantFrom('######|#-@$.#|######', '--*||######-$|#-@$.#|######', '#####|#-@$.|#####')
    .map(rows),
  maxMoves: fc.option(fc.integer({ min: 1 }), { freq: 2 }),
  solutions: fc.array(solution, { maxLength: 2 }),
  savedGames: fc.option(fc.array(savedGame, { minLength: 1, maxLength: 2 }), { freq: 2, nil: undefined }),
});
const packs = fc
  .record({
    title: line,
    author: fc.option(line, { freq: 2 }),
    email: fc.option(line),
    url: fc.option(line),
    notes,
    levels: fc.array(level, { minLength: 1, maxLength: 3 }),
  })
  .map(
    (pack): Pack => ({
      ...pack,
      levels: pack.levels.map((own) => ({ ...own, author: own.author ?? pack.author, problem: null })),
      warnings: [],
    }),
  );
const numRuns = Number(process.env.RUNS ?? 300);

test('a pack comes back from SOK as it was, with either line end', () => {
  fc.assert(
    fc.property(packs, (pack) => {
      const sok = makeSok(pack);
      expect(packOf(sok)).toEqual(pack);
      expect(packOf(sok.replaceAll('\n', '\r\n'))).toEqual(pack);
      expect(lossesInSok(pack)).toEqual([]);
    }),
    { numRuns },
  );
});

test('a pack comes back from XML as it was, but for the moves, whose loss is told', () => {
  fc.assert(
    fc.property(packs, (pack) => {
      const xml = makeXml(pack);
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(packOf(xml)).toEqual({
        ...pack,
        levels: pack.levels.map((own) => ({ ...own, solutions: [], savedGames: undefined })),
      });
      expect(lossesInXml(pack).length > 0).toBe(
        pack.levels.some(({ solutions, savedGames }) => solutions.length > 0 || savedGames),
      );
    }),
    { numRuns },
  );
});

test('a mutated file is refused, or gives levels whose problems and solutions are true', () => {
  const containers = [
    (bytes: Uint8Array) => bytes,
    gzipSync,
    (bytes: Uint8Array) => zipSync({ a: bytes }, { mtime: 1e12 }),
  ];
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(
      awkward.map((part) => Buffer.from(part)),
      fc.uint8Array({ maxLength: 4 }),
    ),
  );
  const edits = fc.array(edit, { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      packs,
      fc.constantFrom(makeSok, makeXml),
      fc.constantFrom(...containers),
      edits,
      (pack, make, wrap, changes) => {
        let bytes: Uint8Array = wrap(Buffer.from(make(pack)));
        for (const [place, removed, added] of changes) {
          const at = place % (bytes.length + 1);
          bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
        }
        const result = read(bytes);
        if (!result.ok) expect(textOf(result.error)).toMatch(/^(it|there) [^\n]+$/);
        for (const { board, problem, solutions } of result.ok ? result.value.levels : []) {
          const parsed = parseLevel(board);
          expect(parsed.ok || problem !== null).toBe(true);
          for (const { lurd } of solutions) expect(parsed.ok && solutionOf(parsed.value, lurd)).toBe(lurd);
        }
      },
    ),
    { numRuns: numRuns * 2 },
  );
});

test('XML has all that Sokoban Pro insists on', () => {
  expect(makeXml(packOf(`${RIGHT}\nMaxMoves: 3`, 'Set'))).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
  <Title>Set</Title>
  <Description></Description>
  <Email></Email>
  <Url></Url>
  <LevelCollection Copyright="" MaxWidth="5" MaxHeight="3">
    <Level Id="Level 1" Width="5" Height="3" MaxMoves="3">
      <L>#####</L>
      <L>#@$.#</L>
      <L>#####</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
`);
});

test('SOK says what it does with a board that text cannot hold', () => {
  const stray = xmlLevel('Stray', '#####|#@$.#|#####').replace('<L>', '<L>|');
  const pack = packOf(xmlPack([xmlLevel('Bare', '@$.'), '<Level Id="Empty"/>', stray]));
  expect(boardsOf(packOf(makeSok(pack)))).toEqual([RIGHT, `?${RIGHT}`]);
  expect(inWords(lossesInSok(pack))).toEqual([
    expect.stringMatching(/level 1, “Bare”.*wall put around/),
    expect.stringMatching(/level 2, “Empty”.*left out/),
  ]);
});

test('XML names the moves and the boards that it is written without', () => {
  const played = packOf(`######\n#@ $.#\n######\n\nSolution\nrR\n\nSaveGame\nr`);
  expect(inWords(lossesInXml(played))).toEqual([expect.stringContaining('1 solution and 1 saved game')]);
  const broken = packOf(xmlPack([xmlLevel('Torn', '#####|#@$.#|#####').replace('</L>', '')]));
  expect(inWords(lossesInXml(broken))).toEqual([
    expect.stringMatching(/Level 1, “Torn”.*without a board.*broken/),
  ]);
});
