import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decoderFor, isEncoding } from '../../../../src/main/files/decode';
import { ENCODINGS } from '../../../../src/shared/packs/encodings';
import { boardsOf, LEFT, packOf, RIGHT, titlesOf } from '../../../support/packs';
import { inWords } from '../../../support/words';

const declared = (encoding: string) => `<?xml version="1.0" encoding="${encoding}"?>`;
const bytes = (text: string) => Buffer.from(text, 'latin1');
const decode = (content: Uint8Array) => decoderFor()(content, 'alone');
const level = (title: string) => `${RIGHT}\nTitle: ${title}\n\n`;
const saved = (title: string, encoding: string) => iconv.encode(level(title), encoding);
const JIS = '\x1b$BAR8KHV\x1b(B';
const xml = (label: string, title: string) =>
  `${declared(label)}\n<SokobanLevels><Level Id="${title}"><L>#####</L><L>#@$.#</L><L>#####</L></Level></SokobanLevels>`;
const guessed = (what: string) => [
  expect.stringMatching(new RegExp(`guessed: ${what}\\. .*Reopen with Encoding.*--encoding LABEL`)),
];

describe('text that shows its encoding', () => {
  test.each([
    ['UTF-8', Buffer.from('Café €')],
    ['UTF-8 with a mark', Buffer.from('\ufeffCafé €')],
    ['UTF-16 with a mark', Buffer.from('\ufeffCafé €', 'utf16le')],
    ['big-endian UTF-16', Buffer.from('\ufeffCafé €', 'utf16le').swap16()],
    ['UTF-32 with a mark', iconv.encode('Café €', 'utf-32le', { addBOM: true })],
    ['UTF-16 without a mark', Buffer.from('Café €', 'utf16le')],
    ['big-endian UTF-16 without a mark', Buffer.from('Café €', 'utf16le').swap16()],
  ])('reads %s', (_, content) => {
    expect(decode(content)).toMatchObject({ text: 'Café €', doubt: null });
  });

  test.each([
    ['reads ISO-8859-1 as Windows-1252', 'ISO-8859-1', bytes('\x92\xe7'), '’ç'],
    ['ignores one that it cannot decode', 'ISO-2022-KR', Buffer.from('ç'), 'ç'],
    ['ignores a claim of UTF-7', 'UTF-7', Buffer.from('#+AGE-'), '#+AGE-'],
    ['sees UTF-8 under a declaration that it does not fit', 'GBK', Buffer.from('小'), '小'],
    ['reads ISO-8859-9 as Windows-1254', 'ISO-8859-9', bytes('\x92\xfd'), '’ı'],
    ['follows ISO-2022-JP', 'ISO-2022-JP', bytes(JIS), '倉庫番'],
    ['follows Mac Cyrillic', 'x-mac-cyrillic', iconv.encode('Склад', 'maccyrillic'), 'Склад'],
    ['ignores an unknown encoding', 'klingon', Buffer.from('ç'), 'ç'],
    ['ignores a false claim of UTF-16', 'UTF-16', Buffer.from('ç'), 'ç'],
  ])('%s', (_, encoding, content, text) => {
    expect(decode(Buffer.concat([bytes(declared(encoding)), content]))).toMatchObject({
      text: declared(encoding) + text,
      doubt: null,
    });
  });

  test.each([
    ['windows-1251', 'Мир'],
    ['KOI8-R', 'Мир'],
    ['ISO-8859-5', 'Мир'],
    ['IBM866', 'Мир'],
    ['ISO-8859-2', 'Šťastný'],
    ['windows-1250', 'Šťastný'],
    ['ISO-8859-15', '€'],
    ['GB2312', '李金玉'],
    ['GBK', '倉庫'],
    ['Big5', '倉庫番'],
    ['Shift_JIS', '迷路'],
    ['EUC-JP', '迷路'],
    ['EUC-KR', '미로'],
    ['macintosh', 'Café'],
    ['ISO-8859-3', 'Ĉambro'],
    ['ISO-8859-4', 'Šiaulių'],
    ['ISO-8859-6', 'غرفة'],
    ['ISO-8859-8', 'חדר'],
    ['ISO-8859-10', 'Þór ŋ'],
    ['ISO-8859-1', '© 2003 François'],
  ])('follows a declaration of %s', (encoding, title) => {
    const text = `${declared(encoding)}\n<Title>${title}</Title>`;
    expect(decode(iconv.encode(text, encoding))).toMatchObject({ text, doubt: null });
  });

  test.each(['<?xml version="1.0"\r\n  encoding="windows-1251"?>', "\n <?XML ENCODING = 'windows-1251'?>"])(
    'follows the declaration %j',
    (declaration) => {
      const text = `${declaration}\n<Title>Я</Title>`;
      expect(decode(iconv.encode(text, 'windows-1251'))).toMatchObject({ text, doubt: null });
    },
  );

  test('a mark decides though a byte is bad, and the loss is told', () => {
    const pack = packOf(
      Buffer.concat([Buffer.from(`\ufeff${RIGHT}\nTitle: 失落的城市\n`), bytes('Author: Fran\xe7ois')]),
    );
    expect(inWords(pack)).toMatchObject({
      levels: [{ title: '失落的城市', author: 'Fran\ufffdois', problem: null }],
      warnings: [expect.stringContaining('lost in the encoding UTF-8')],
    });
  });

  test.each(['utf-16le', 'utf-16be'])(
    'reads boards with few words or none in %s without a mark',
    (encoding) => {
      for (const text of [RIGHT, `${RIGHT}\r\n\r\n`.repeat(500), '5#|#@$.#|5#', level('😍')])
        expect(decode(iconv.encode(text, encoding))).toMatchObject({ text, doubt: null });
    },
  );

  test('any title comes back from Unicode, with no doubt', () => {
    const forms = fc.constantFrom(
      ['utf-8', false],
      ['utf-8', true],
      ['utf-16le', true],
      ['utf-16be', true],
      ['utf-32le', true],
      ['utf-32be', true],
      ['utf-16le', false],
      ['utf-16be', false],
    );
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), forms, (title, [encoding, addBOM]) => {
        const text = level(title);
        expect(decode(iconv.encode(text, encoding, { addBOM }))).toMatchObject({ text, doubt: null });
      }),
      { numRuns: 300 },
    );
  });

  test.each([
    ['ASCII that looks like UTF-7 or HZ', 'A+AGE- ~{<:Ky~}', ''],
    ['ASCII with padding', 'Nook', '\0'.repeat(90)],
    ['UTF-8 with padding', 'Café', '\0'.repeat(90)],
    ['UTF-8 that holds a replacement character', 'L\ufffdsung', ''],
  ])('%s gives no warning', (_, title, tail) => {
    const pack = packOf(level(title) + tail);
    expect(inWords([titlesOf(pack), pack.warnings])).toEqual([[title], []]);
  });
});

describe('a declaration that the bytes put in doubt', () => {
  test.each([
    ['GBK', 'gbk', '模式', 'GBK'],
    ['windows-1251', 'windows-1251', 'Её', 'Windows-1251'],
    ['ISO-8859-1', 'utf-8', 'François', 'UTF-8'],
  ])('of %s, saved as %s, gives %s and a warning', (label, encoding, title, taken) => {
    const pack = packOf(iconv.encode(xml(label, title), encoding));
    expect(inWords([titlesOf(pack), pack.warnings])).toEqual([[title], guessed(taken)]);
  });

  test.each([
    ['ISO-8859-1', 'gbk', '失落的城市', 'Windows-1252'],
    ['ISO-8859-1', 'windows-1251', 'Склад у моря', 'Windows-1252'],
    ['windows-1251', 'utf-8', 'Склад', 'Windows-1251'],
  ])('of %s, saved as %s, gives a warning, and %s after a choice', (label, encoding, title, taken) => {
    const content = iconv.encode(xml(label, title), encoding);
    expect(inWords(packOf(content).warnings)).toEqual(guessed(taken));
    expect(packOf(content, 'a', encoding)).toMatchObject({ levels: [{ title }], warnings: [] });
  });
});

describe('text that does not', () => {
  test.each(['© 2003', 'À la carte', '½ way', 'L´île', 'Übung 1'])(
    'the short Western title %s is kept',
    (title) => {
      const pack = packOf(saved(title, 'latin1'));
      expect(inWords([titlesOf(pack), pack.warnings])).toEqual([[title], guessed('Windows-1252')]);
    },
  );

  test.each(['Nook', 'Été', '£5'])('a floor of no-break spaces is floor beside the title %s', (title) => {
    const board = '  #####\n###   #\n#@ $. #\n#######';
    const pack = packOf(bytes(`${board.replaceAll(' ', '\xa0')}\nTitle: ${title}`));
    expect(inWords([boardsOf(pack), pack.levels[0].problem, pack.warnings])).toEqual([
      [board],
      null,
      guessed('Windows-125.'),
    ]);
  });

  const TITLES = [
    ['GBK', '失落的城市'],
    ['Big5', '失落的城市'],
    ['Shift-JIS', 'はじめの一歩'],
    ['EUC-KR', '잃어버린 도시'],
    ['Windows-1251', 'Затерянный город'],
    ['KOI8-R', 'Затерянный город'],
    ['CP866', 'Затерянный город'],
    ['Windows-1250', 'Příliš žluťoučký'],
    ['Windows-1252', 'François’s “café”'],
  ];

  test.each(TITLES)(
    '%s is guessed and named, also from the last title of a large pack',
    (encoding, title) => {
      for (const before of ['', level('The plain English title').repeat(6000)]) {
        const pack = packOf(Buffer.concat([bytes(before), saved(title, encoding)]));
        expect(inWords([titlesOf(pack).at(-1), pack.warnings])).toEqual([title, guessed(encoding)]);
      }
    },
  );

  test.each([
    ['a word that several encodings could spell', 'Caf\xe9 \x80'],
    ['Western text under a UTF-8 declaration', `${declared('UTF-8')}\xe7a`],
    ['a last byte that could start a UTF-8 character', 'Caf\xe9'],
    ['a stray byte after much UTF-8', `${'\xc3\xa9\n'.repeat(100_000)}caf\xe9 and more`],
  ])('%s is in doubt', (_, text) => {
    expect(decode(bytes(text)).doubt).toBe('guessed');
  });

  test('UTF-8 that ends inside a character stays UTF-8, and the loss is told', () => {
    expect(decode(bytes('Caf\xc3\xa9 Caf\xe9\n'))).toMatchObject({
      text: 'Café Caf\ufffd\n',
      doubt: 'misfit',
    });
  });

  test('moves and a closing Ctrl-Z do not sway the guess', () => {
    const moves = bytes(`Notes\n${'ulldRRdrUUlurrdLLuurD\n'.repeat(2000)}`);
    const content = Buffer.concat([moves, saved('失落的城市', 'gbk'), bytes('\x1a')]);
    expect(decode(content)).toMatchObject({ encoding: 'GBK', doubt: 'guessed' });
  });

  test('no bytes are refused, and none but ASCII are read without a mark, a declaration or a doubt', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (content) => {
        const { encoding, doubt, text } = decode(content);
        expect(doubt === 'guessed' || encoding.startsWith('UTF') || /^\p{ASCII}*$/u.test(text)).toBe(true);
      }),
    );
  });

  test('UTF-8 joined to Windows-1252 keeps its boards', () => {
    const pack = packOf(bytes(`Café\n${RIGHT}\n\xef\xbb\xbf${LEFT}`));
    expect(inWords([boardsOf(pack), pack.warnings])).toEqual([[RIGHT, LEFT], guessed('Windows-1252')]);
  });

  test('many files share one warning, and those left out have no part in it', () => {
    const files = Object.fromEntries([1, 2, 3].map((name) => [`${name}.txt`, saved('失落的城市', 'gbk')]));
    const others = { '4.txt': saved('Затерянный город', 'koi8-r'), '5.txt': saved('Café', 'utf-8') };
    const { warnings } = packOf(zipSync({ ...files, ...others, readme: bytes('Fran\xe7ois') }));
    expect(inWords(warnings)).toEqual([
      ...guessed('GBK for “1.txt” and 2 more files; KOI8-R for “4.txt”'),
      expect.stringContaining('readme: Left out'),
    ]);
  });
});

describe('a chosen encoding', () => {
  test('is followed without a warning, also in an archive, and against valid UTF-8 or a declaration', () => {
    const content = saved('小', 'gbk');
    expect(titlesOf(packOf(content))).toEqual(['С']);
    for (const file of [content, gzipSync(content), zipSync({ 'a.txt': content })])
      expect(packOf(file, 'a', 'GBK')).toMatchObject({ levels: [{ title: '小' }], warnings: [] });
    const text = `${declared('ISO-8859-1')}小屋`;
    expect(decoderFor({ label: 'gbk' })(iconv.encode(text, 'gbk'), 'alone').text).toBe(text);
  });

  test('spares the Unicode files among several, and a file that was saved again as Unicode', () => {
    const zip = zipSync({ 1: saved('李金玉', 'gbk'), 2: saved('Café', 'utf-8'), 3: saved('Мир', 'utf-16') });
    expect(titlesOf(packOf(zip, 'a.zip', 'gbk'))).toEqual(['李金玉', 'Café', 'Мир']);
    const yielding = decoderFor({ label: 'gbk', yieldsToUnicode: true });
    for (const encoding of ['gbk', 'utf-8'])
      expect(yielding(saved('李金玉', encoding), 'alone').text).toBe(level('李金玉'));
  });

  test('may be ISO-2022-JP', () => {
    expect(titlesOf(packOf(bytes(level(JIS)), 'a', 'iso-2022-jp'))).toEqual(['倉庫番']);
  });

  test('is warned of where it loses characters', () => {
    expect(inWords(packOf(saved('Café', 'latin1'), 'a', 'utf-8').warnings)).toEqual([
      expect.stringContaining('lost in the encoding UTF-8'),
    ]);
    expect(packOf(`\ufeff${level('L\ufffdsung')}`, 'a', 'utf-8').warnings).toEqual([]);
  });

  test('has a label that the decoder knows', () => {
    const labels = ENCODINGS.flatMap(({ label, name, aliases = [], zipNames = label }) => [
      label,
      name,
      zipNames,
      ...aliases,
    ]);
    expect([...labels, 'UTF-16', 'iso-8859-4', 'iso-2022-jp'].filter((label) => !isEncoding(label))).toEqual(
      [],
    );
    expect(
      ['klingon', '', 'base64', 'hex', 'iso-2022-kr', '__proto__', 'constructor', '_internal'].filter(
        isEncoding,
      ),
    ).toEqual([]);
  });
});

describe('the names in a zip file', () => {
  /** As Windows writes one: in a code page, with no flag. fflate writes only UTF-8, so the bytes are put in after. */
  function zipWith(names: string[], encoding: string) {
    const raw = names.map((name) => iconv.encode(`${name}.txt`, encoding));
    const standIns = raw.map(({ length }, index) => 'QZ'[index].repeat(length));
    const zip = Buffer.from(zipSync(Object.fromEntries(standIns.map((name) => [name, bytes(RIGHT)]))));
    for (const [index, name] of standIns.entries())
      while (zip.includes(name)) raw[index].copy(zip, zip.indexOf(name));
    return zip;
  }

  test.each([
    ['CP437', ['Nook', 'Schön'], 'CP(437|85.)'],
    ['CP866', ['Город', 'Лабиринт'], 'CP866'],
    ['GBK', ['失落的城市', '小屋'], 'GBK'],
    ['Shift-JIS', ['ソフト', '倉庫番の表'], 'Shift-JIS'],
  ])('keep their letters in %s', (encoding, names, taken) => {
    const pack = packOf(zipWith(names, encoding));
    expect(titlesOf(pack).sort()).toEqual(names.toSorted());
    expect(inWords(pack.warnings)).toEqual(guessed(`${taken} for the names in the zip file`));
  });

  test('need no warning in UTF-8, with the flag or without', () => {
    const flagged = zipSync({ 'Nook.txt': bytes(RIGHT), 'Schön.txt': bytes(RIGHT) });
    for (const pack of [packOf(flagged), packOf(zipWith(['Nook', 'Schön'], 'utf-8'))])
      expect(inWords([titlesOf(pack), pack.warnings])).toEqual([['Nook', 'Schön'], []]);
  });

  test('are in the DOS code page that goes with a chosen encoding', () => {
    const pack = packOf(zipWith(['Ад', 'Юг'], 'cp866'), 'a.zip', 'windows-1251');
    expect(inWords([titlesOf(pack), pack.warnings])).toEqual([['Ад', 'Юг'], []]);
  });
});
