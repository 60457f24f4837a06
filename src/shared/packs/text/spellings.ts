import {
  bareMoves,
  hasKnownKey,
  hasSemicolon,
  isBlank,
  isMovesLine,
  isPartOfCount,
  namesRecord,
  parseKeyLine,
  splitAtLabel,
  splitRecordLine,
  withoutSemicolon,
  withUsualWidths,
} from './lines';

/** The keys that fill a field, and their names in other programs and languages. */
const OTHER_NAMES = {
  Title:
    'name|level name|levelname|level title|titel|titre|título|titolo|tytuł|название|заголовок|назва|' +
    '标题|標題|题目|題目|名称|名稱|关卡名|关卡名称|關卡名稱|タイトル|題名|제목',
  Author:
    'authors|author(s)|author name|level author|by|created by|designed by|written by|made by|designer|creator|' +
    'autor|auteur|autore|автор|авторы|автор уровня|' +
    '作者|设计|設計|关卡作者|關卡作者|作成者|制作者|製作者|저자|작성자|제작자',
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
  /^[[【［]?([\p{L}() \u3000-]{1,20}?)(?:[\]】］]\s?[:：]?|\s{0,9}[:：﹕︰∶=＝\t]| [-–—] )\s*(.*)$/u;
/** What makes a line a comment in source code or an item in a list, and what is invisible. */
const LEADING_MARK = /^(?:\/\/|--|[#%'-] |[\u200b\u200e\u2060])\s*/;
const BARE_KEY = /^(\p{L}{2,12}(?: by| уровня)?)\s+(\S.*)$/u;
/** Words with capitals, and small ones such as `du` only between them. */
const PERSON =
  /^(?!(?:Note|Comment|Remark)s?\b)[\p{Lu}\p{Lo}](?:[^:\s]* (?:(?:\p{Ll}{1,3}|&) ){0,2}[\p{Lu}\p{Lo}(<]){0,5}[^:\s]*$/u;
const OTHER_RECORD_WORD =
  /^(?:solution(?=_?\d)_?|lösung|loesung|solución|soluzione|решение|答案|解法|解答|解|手順|해답|풀이)(?![\p{L}_])/iu;
/** A score may stand where the colon is missing: `Solution (2/1) rR`, `Solution 2/1 rR`, `Solution = rR`. */
const RECORD_WITHOUT_COLON =
  /^(\p{L}{1,12}(?: by [^():\d]{1,60}?(?= [(\d]))?(?: ?\([^()]{0,200}\)| \d+(?:\/\d+)+(?= )|(?=[ =]))) ?[=-]? ?(\S.*)$/u;

/** Rewrites, line for line, the keys and records that are spelled in another way than SOK's. */
export function withUsualSpellings(lines: string[]): string[] {
  let isInRecord = false;
  let givenKeys: Set<string | undefined> | undefined;
  return lines.map((typed, index) => {
    const line = typed.replace(/^\s*；/, ';');
    const text = withoutSemicolon(line).trim().replace(LEADING_MARK, '');
    const narrow = withUsualWidths(text);
    if (isMovesLine(narrow) && (isInRecord || line.trim() === text))
      return narrow === line.trim() ? line : narrow;
    const record = usualRecord(narrow, lines[index + 1] ?? '');
    isInRecord = record !== null || namesRecord(narrow);
    const mark = hasSemicolon(line) ? '; ' : '';
    if (record || text === '') return record ? mark + record : line;
    const keyed = usualKey(line, text, lines[index - 1] ?? '');
    if (!keyed) return line;
    givenKeys ??= new Set(lines.map((other) => parseKeyLine(other)?.key));
    // Beside `Title:`, a line with `Name:` says something else.
    if (keyed.isOtherName && givenKeys.has(keyed.key.toLowerCase())) return line;
    // Beside an address and no author, it may be the name of a person.
    const hasAddress = givenKeys.has('email') || givenKeys.has('e-mail');
    if (keyed.name === 'name' && hasAddress && !givenKeys.has('author')) return line;
    const value = keyed.key === 'MaxMoves' ? keyed.value.normalize('NFKC') : keyed.value;
    return `${mark}${keyed.key}: ${value}`;
  });
}

/** Whether the line starts with the key of a field, in any spelling. */
export function namesField(line: string): boolean {
  return USUAL_KEYS.has(nameOf(MARKED_KEY.exec(withoutSemicolon(line).trim())?.[1] ?? ''));
}

/** Moves behind a label that is no known key. Only a replay tells them from a note. */
export function labelledMoves(line: string): { label: string; moves: string } | null {
  if (!/[:：】]/.test(line) || line.startsWith('"') || hasKnownKey(line) || namesField(line)) return null;
  const parts = splitAtLabel(withUsualWidths(line).replace(/^【(.*?)】:?/, '$1:'));
  return parts && isMovesLine(parts.moves) ? parts : null;
}

/** Null if the line has no key, or has it as SOK does. */
function usualKey(
  line: string,
  text: string,
  above: string,
): { key: string; name: string; value: string; isOtherName: boolean } | null {
  const marked = MARKED_KEY.exec(text);
  const isMarked = USUAL_KEYS.has(nameOf(marked?.[1] ?? ''));
  const [, label = '', value = ''] = (isMarked ? marked : BARE_KEY.exec(text)) ?? [];
  const name = nameOf(label);
  const key = USUAL_KEYS.get(name);
  if (!key) return null;
  const isOtherName = name !== key.toLowerCase() && key !== 'Comment' && key !== 'MaxMoves';
  if (parseKeyLine(line)?.key === key.toLowerCase() && key !== 'MaxMoves') return null;
  const keyed = { key, name, value, isOtherName };
  // Under a line of prose, `by Ann` may be the end of its sentence.
  const isByline = label === 'by' && (isBlank(above) || hasKnownKey(above));
  if (!isMarked && isByline && PERSON.test(value)) return keyed;
  // `Set - 1` and `Game over` are titles, so these keys need a colon.
  const needsColon = ['Set', 'Game', 'Date'].includes(key) || name === 'name' || name === 'by';
  if (needsColon && !(key === 'Game' ? /^\s*[:：=]/ : /^\s*[:：]/).test(text.slice(label.length)))
    return null;
  return isMarked || isBareKey(line, label, key, value) ? keyed : null;
}

/** Tells `;AUTHOR nobody` and `Author A. Smith` from `Author of many levels` and `; Title 2`. */
function isBareKey(line: string, label: string, key: string, value: string): boolean {
  if (key === 'Author' && PERSON.test(value)) return true;
  if (line.includes(`${label}\u3000`)) return true;
  if (!hasSemicolon(line)) return false;
  return label === label.toUpperCase() || (/^\s*;+\p{L}/u.test(line) && !/^\d/.test(value));
}

function nameOf(label: string): string {
  // Chinese pads a short key to the width of a long one.
  return label
    .replace(/(?<=\p{Lo})\s/gu, '')
    .normalize('NFKC')
    .trim()
    .toLowerCase();
}

function usualRecord(text: string, next: string): string | null {
  const named = text.replace(OTHER_RECORD_WORD, 'Solution');
  if (!namesRecord(named)) return null;
  const parts = splitRecordLine(named);
  if (parts && /^[lurd][lurd, ]*$/i.test(parts.moves) && parts.moves.includes(','))
    return `${parts.label}: ${parts.moves.replaceAll(',', '')}`;
  if (parts) return isMovesLine(parts.moves) || goesOn(parts.moves, next) ? named : null;
  const [, label, moves = ''] = RECORD_WITHOUT_COLON.exec(named) ?? [];
  return isMovesLine(bareMoves(moves)) ? `${label}: ${moves}` : null;
}

/** Whether a record with no letter on its first line has moves under it. */
function goesOn(start: string, next: string): boolean {
  const more = withoutSemicolon(withUsualWidths(next));
  return (start === '' || isPartOfCount(start)) && (isMovesLine(more) || isPartOfCount(more));
}
