import { describe, expect, test } from 'vitest';
import { xmlLevel, xmlPack } from '../../../../support/boards';
import { boardsOf, LEFT, packOf, problemsOf, RIGHT, refusalOf, titlesOf } from '../../../../support/packs';
import { inWords } from '../../../../support/words';

const level = (title: string, attributes = '') => xmlLevel(title, '#####|#@$.#|#####', attributes);
const THREE = xmlPack([level('A'), xmlLevel('B', '#####|#.$@#|#####'), level('C')]);

test('reads every part of a Sokoban Pro file', () => {
  const pack = packOf(`<?xml version="1.0" encoding="ISO-8859-1"?>
<!DOCTYPE SokobanLevels
  SYSTEM 'SokobanLev.dtd'>
<SokobanLevels>
  <Title>Nooks &amp; crannies &#x26; &#233;</Title>
  <Description>
    One example,
    on two lines.
  </Description>
  <Email>a@example.org</Email><Url></Url>
  <LevelCollection Copyright="A. Author" MaxWidth="1" MaxHeight="1">
    <!-- <Level Id="Hidden"><L>#</L></Level> -->
    <Level Id="* -> S" Width="2" Height="99">
      <L>  #</L><L></L><L>#####</L><L><![CDATA[#@$.#]]></L><L>#####</L><L/>
    </Level>
    ${level('007', 'Copyright="B. Author"')}
  </LevelCollection>
</SokobanLevels>`);
  expect(pack).toMatchObject({
    title: 'Nooks & crannies & é',
    author: 'A. Author',
    email: 'a@example.org',
    url: null,
    notes: 'One example,\non two lines.',
    warnings: [],
    levels: [
      { title: '* -> S', author: 'A. Author', board: ['  #', '', '#####', '#@$.#', '#####'], problem: null },
      { title: '007', author: 'B. Author' },
    ],
  });
});

test('falls back on the name of the file and the number of the level', () => {
  const pack = packOf(xmlPack([level('')], '', ''), 'My set.slc');
  expect([pack.title, ...titlesOf(pack)]).toEqual(['My set', 'Level 1']);
});

test('makes void a wall where the player could step on it, and outside elsewhere', () => {
  expect(boardsOf(packOf(xmlPack([xmlLevel('A', '#####==#|#@$.=|#####')])))).toEqual([
    '#####  #\n#@$.#\n#####',
  ]);
});

test.each([
  ['a blank line before the declaration', `\n  ${THREE}`],
  ['a remark before the declaration', `My levels\n${THREE}`],
  ['other letter case', THREE.replaceAll('<L>', '<l>').replaceAll('<Level Id', '<LEVEL ID')],
  ['values without quotes', THREE.replace(/Id="(.)"/g, 'Id=$1 Width=5')],
  ['dashes for floor', THREE.replaceAll('<L>', '<L>-')],
  ['no collection element', THREE.replace(/<\/?LevelCollection ?>/g, '')],
  ['CR line ends', THREE.replaceAll('\n', '\r')],
  ['a second pack after the first', xmlPack([level('A')]) + THREE.replace(level('A'), '')],
])('opens with %s', (_, text) => {
  const pack = packOf(text);
  expect([titlesOf(pack), boardsOf(pack), pack.warnings]).toEqual([
    ['A', 'B', 'C'],
    [RIGHT, LEFT, RIGHT],
    [],
  ]);
});

test('keeps a bare ampersand and typed brackets as text', () => {
  const pack = packOf(xmlPack([level('R&D <1 &amp;lt;')], '', 'Tom & Jerry <tj@example.org>'));
  expect([pack.title, ...titlesOf(pack)]).toEqual(['Tom & Jerry <tj@example.org>', 'R&D <1 &lt;']);
});

test('expands no entity of a DOCTYPE, and says so', () => {
  const pack = packOf(`<!DOCTYPE x [<!ENTITY name "Expanded">]>${xmlPack([level('&name;')])}`);
  expect(inWords([titlesOf(pack), pack.warnings])).toEqual([
    ['&name;'],
    [expect.stringContaining('not expanded')],
  ]);
});

describe('MaxMoves', () => {
  const limitsOf = (text: string) => packOf(text).levels.map(({ maxMoves }) => maxMoves);
  const child = (text: string, name: string, value: string) =>
    text.replace(`</${name}>`, `<maxMoves> ${value} </maxMoves></${name}>`);

  test('is an attribute or a child of a level, in any case', () => {
    const levels = [
      level('A', 'MaxMoves="5"'),
      level('B', 'MAXMOVES="6"'),
      child(level('C'), 'Level', '7'),
      level('D'),
    ];
    expect(limitsOf(xmlPack(levels))).toEqual([5, 6, 7, null]);
  });

  test('has a default in the collection', () => {
    const levels = [level('A'), level('B', 'MaxMoves="3"')];
    expect(limitsOf(xmlPack(levels, 'MaxMoves="9"'))).toEqual([9, 3]);
    expect(limitsOf(child(xmlPack(levels), 'LevelCollection', '8'))).toEqual([8, 3]);
  });

  test.each(['0', '-4', '2.5', 'lots', ''])('of “%s” sets no limit, with a warning', (value) => {
    const pack = packOf(xmlPack([level('A', `MaxMoves="${value}"`)], 'MaxMoves="9"'));
    expect(pack.levels[0]?.maxMoves).toBeNull();
    expect(inWords(pack.warnings)).toEqual([expect.stringContaining(`MaxMoves “${value}” of level 1`)]);
  });
});

describe('a damaged file', () => {
  test('cut at any place gives the whole levels and says where', () => {
    for (let end = THREE.indexOf('</Level>') + 8; end < THREE.length - 1; end++) {
      const cut = THREE.slice(0, end);
      const whole = cut.split('</Level>').length - 1;
      const pack = packOf(cut);
      expect(boardsOf(pack), cut).toEqual([RIGHT, LEFT, RIGHT].slice(0, whole));
      expect(inWords(pack.warnings), cut).toEqual([
        expect.stringMatching(`cut off at line \\d+, after level ${whole}`),
      ]);
    }
  });

  test.each([
    ['a row is not closed', '<L>#.$@#'],
    ['a row has no tags', '#.$@#'],
    ['a row has the wrong tags', '<K>#.$@#</K>'],
    ['a row holds an element', '<L>#.$<b>@</b>#</L>'],
  ])('keeps the other levels and their numbers if %s', (_, row) => {
    const pack = packOf(THREE.replace('<L>#.$@#</L>', row));
    expect(titlesOf(pack)).toEqual(['A', 'B', 'C']);
    expect(problemsOf(pack)).toEqual([null, 'its XML, at line 10, is broken', null]);
    expect(inWords(pack.warnings)).toEqual([expect.stringContaining('level 2, at line 10')]);
  });

  test('reads the rows of levels that lack only their end tags', () => {
    const pack = packOf(THREE.replaceAll('</Level>', ''));
    expect(boardsOf(pack)).toEqual([RIGHT, LEFT, RIGHT]);
    expect(inWords(pack.warnings[1])).toMatch(/level 2, at line 10, has no <\/Level>/);
  });

  test.each([
    ['<L>#.$@#</L>', '<L>#.$@#', '<L> at line 12 has no end tag'],
    ['<L>#.$@#</L>', 'L>#.$@#</L>', '</L> at line 12 has no start tag'],
    ['<L>#.$@#</L>', '< L>#.$@#</L>', 'a tag at line 12 is mistyped'],
    ['Id="B"', 'Id="a "q" b"', 'a tag at line 10 has a quotation mark'],
    ['Id="B"', 'Id="B"\nId="B"', 'an attribute at line 11 is given twice'],
  ])('with %j as %j is told by the line of the file', (right, wrong, words) => {
    expect(inWords(packOf(THREE.replace(right, wrong)).warnings)).toEqual([expect.stringContaining(words)]);
  });

  test('reports rows whose Level tag is mistyped', () => {
    const pack = packOf(THREE.replace('<Level Id="B"', '<Levle Id="B"'));
    expect(inWords([titlesOf(pack), pack.warnings])).toEqual([
      ['A', 'C'],
      [expect.stringContaining('rows at line 11')],
    ]);
  });

  test('keeps the board of a level whose attributes are broken', () => {
    const pack = packOf(xmlPack([level('The "big" one')]));
    expect(inWords([boardsOf(pack), pack.warnings])).toEqual([
      [RIGHT],
      [expect.stringContaining('attributes of level 1')],
    ]);
  });

  test('lists a level that cannot be played, with the reason', () => {
    const pack = packOf(xmlPack([level('A').replace('<L>', '<L>|'), '<Level Id="B"/>', level('C')]));
    expect(problemsOf(pack)).toEqual([expect.stringContaining('“|” in column 1'), 'it has no rows', null]);
  });
});

test.each([
  ['  \n', 'it is empty'],
  ['<savegame><level levelNr="1"/></savegame>', 'save game'],
  ['<html><p>Not found</p></html>', 'XML or HTML, but not in the format'],
  ['<pack>\n<row>#####</row>\n<row>#@$.#</row>\n<row>#####</row>\n</pack>', 'but not in the format'],
  ['<?xml version="1.0"?>\n<SokobanLibrary><Row>#PXO#</Row></SokobanLibrary>', 'SokoSolve library'],
  ['{\\rtf1 #####\\par', 'RTF or PDF'],
  [xmlPack([]), 'it has no levels'],
  [THREE.slice(0, THREE.indexOf('#@')), 'cut off before its first level'],
  ['\x00\x01\x02\x03\x00\x00\x00\x00', 'not text'],
])('refuses %j', (text, cause) => {
  expect(refusalOf(text)).toContain(cause);
});
