import { isMovesLine, namesRecord, parseKeyLine, splitRecordLine, withoutSemicolon } from './text-lines';

/** The keys that fill a field, and their names in other programs and languages. */
const OTHER_NAMES = {
  Title:
    'name|level name|level title|titel|titre|título|titolo|tytuł|название|заголовок|назва|' +
    '标题|標題|名称|名稱|关卡名|关卡名称|關卡名稱|タイトル|題名|제목',
  Author:
    'authors|author name|created by|designer|autor|auteur|autore|автор|авторы|' +
    '作者|关卡作者|關卡作者|作成者|制作者|製作者|저자|작성자|제작자',
  Collection: 'sammlung|коллекция|сборник|关卡集|關卡集|コレクション',
  Comment: 'kommentar|commentaire|comentario|комментарий|注释|註釋|备注|備註|コメント',
  Email: 'почта|邮箱|郵箱|メール',
  MaxMoves: 'max moves',
};
const OTHER_KEYS = ['Set', 'Copyright', 'Date', 'Description', 'Game', 'Url', 'E-mail'];
const USUAL_KEYS = new Map([
  ...OTHER_KEYS.map((key) => [key.toLowerCase(), key] as const),
  ...Object.entries(OTHER_NAMES).flatMap(([key, names]) =>
    [key.toLowerCase(), ...names.split('|')].map((name) => [name, key] as const),
  ),
]);
/** A key and what parts it from its value: a sign, or the bracket that closes it. */
const MARKED_KEY =
  /^[[【]?([\p{L} \u3000-]{1,20}?)(?:[\]】]\s?[:：]?|\s{0,9}[:：﹕︰=＝\t]| [-–—] )\s*(.*)$/u;
const BARE_KEY = /^(\p{L}{2,12})\s+(\S.*)$/u;
const OTHER_RECORD_WORD =
  /^(?:moves|lurd|answer|path|lösung|loesung|solución|soluzione|решение|答案|解法|解答|解|手順|해답|풀이)(?![\p{L}_])/iu;
/** Such as `Push-optimal solution` or `My solution`. */
const QUALIFIED_SOLUTION = /^([\p{L}' /-]{1,30}) solution\b/iu;
/** A score may stand where the colon is missing: `Solution (2/1) rR`, `Solution 2/1 rR`, `Solution = rR`. */
const RECORD_WITHOUT_COLON =
  /^(\p{L}{1,12}(?: ?\([^()]{0,200}\)| \d+(?:\/\d+)+(?= )|(?=[ =]))) ?[=-]? ?(\S.*)$/u;

/** Rewrites, line for line, the keys and records that are spelled in another way than SOK's. */
export function withUsualSpellings(lines: string[]): string[] {
  let isInRecord = false;
  let givenKeys: Set<string | undefined> | undefined;
  return lines.map((typed) => {
    const line = typed.replace(/^\s*；/, ';');
    const text = withoutSemicolon(line).trim();
    const narrow = text.normalize('NFKC');
    if (isMovesLine(narrow) && (isInRecord || line.trim() === text))
      return narrow === line.trim() ? line : narrow;
    const record = usualRecord(narrow);
    isInRecord = record !== null || namesRecord(narrow);
    if (record || text === '') return record ?? line;
    const keyed = usualKey(line, text);
    if (!keyed) return line;
    givenKeys ??= new Set(lines.map((other) => parseKeyLine(other)?.key));
    // Beside `Title:`, a line with `Name:` says something else.
    if (keyed.isOtherName && givenKeys.has(keyed.key.toLowerCase())) return line;
    const value = keyed.key === 'MaxMoves' ? keyed.value.normalize('NFKC') : keyed.value;
    return `${line.trimStart().startsWith(';') ? '; ' : ''}${keyed.key}: ${value}`;
  });
}

/** Null if the line has no key, or has it as SOK does. */
function usualKey(line: string, text: string): { key: string; value: string; isOtherName: boolean } | null {
  const marked = MARKED_KEY.exec(text);
  const isMarked = USUAL_KEYS.has(nameOf(marked?.[1] ?? ''));
  const [, label = '', value = ''] = (isMarked ? marked : BARE_KEY.exec(text)) ?? [];
  const name = nameOf(label);
  const key = USUAL_KEYS.get(name);
  if (!key) return null;
  const isOtherName = name !== key.toLowerCase() && key !== 'Comment' && key !== 'MaxMoves';
  if (parseKeyLine(line)?.key === key.toLowerCase() && key !== 'MaxMoves') return null;
  // `Set - 1` and `Game over` are titles, so these keys need a colon.
  const needsColon = ['Set', 'Game', 'Date'].includes(key) || name === 'name';
  if (needsColon && !/^\s*[:：]/.test(text.slice(label.length))) return null;
  return isMarked || isBareKey(line, label, key, value) ? { key, value, isOtherName } : null;
}

/** Tells `;AUTHOR nobody` and `Author A. Smith` from `Author of many levels` and `; Title 2`. */
function isBareKey(line: string, label: string, key: string, value: string): boolean {
  if (key === 'Author' && /^[\p{Lu}\p{Lo}]/u.test(value)) return true;
  if (!line.trimStart().startsWith(';')) return false;
  return label === label.toUpperCase() || (/^\s*;+\p{L}/u.test(line) && !/^\d/.test(value));
}

function nameOf(label: string): string {
  return label.normalize('NFKC').trim().toLowerCase();
}

function usualRecord(text: string): string | null {
  const named = namesRecord(text)
    ? text
    : text.replace(OTHER_RECORD_WORD, 'Solution').replace(QUALIFIED_SOLUTION, 'Solution ($1)');
  if (!namesRecord(named)) return null;
  const parts = splitRecordLine(named);
  if (parts) return parts.moves === '' || isMovesLine(parts.moves) ? named : null;
  const [, label, moves = ''] = RECORD_WITHOUT_COLON.exec(named) ?? [];
  return isMovesLine(moves) ? `${label}: ${moves}` : null;
}
