import { ok, type Result } from '../../base/result';
import { expandMoves, type MoveString } from '../../sokoban/move-string';
import { withUsualWidths } from './lines';
import { namesField } from './spellings';

export interface PastedMoves extends MoveString {
  /** Text that was recognised as not being moves. */
  labels: string[];
}

const LABEL_WORD =
  /^(?:solutions?|solved|best|moves?|pushes|level|puzzle|round|stage|results?|snapshot|save(?:d|game)?|reverse)\b/i;
const FIRST_WORD = /^(?:\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,})(?!\p{L})/u;
const NAME = /^\p{Lu}\p{Ll}{2,11}$/u;
const BRACKETED = /\([^()]*\)/g;
/** Not the colon of a time or of a smiley. */
const LABEL_END = /:(?![()]\s|[()]$)(?!(?<=\d:)\d\d\b)/g;
/** Where words take over from the moves on a line: a comment mark, or a score. */
const AFTERWORD = /\s(?:\/\/|;|\d+\/\d+\b|\d+ (?:moves|pushes)\b)/i;
/** Programs wrap long strings anywhere, even between a count and its letter. */
const ENDS_IN_COUNT = /\d$/;
/** Mail marks a wrapped line with `=`, and a shell with a backslash. */
const MARKED_WRAP = /(?<=[lurd\d()])[=\\]\r?\n(?=[lurd\d()]+[=\\]?$)/gim;
/** `Moves: 12` gives a figure, where `Solution: 12` starts a count. */
const FIGURE = /^(?!.*(?:solution|snapshot|save|lurd)).*: ?\d+$/i;
/** A label that lacks its colon: `Solution (2/1) rR`, `Solution 2/1 rR`. */
const SOLUTION_LABEL = /^solution(?: ?\([^()]*\)| \d+(?:\/\d+)+)?(?= ?[\d(]*[lurd][lurd\d()]*$)/i;

/** Finds the moves in text as it comes from a mail, a forum or another program. */
export function parsePastedMoves(text: string): Result<PastedMoves> {
  const labels: string[] = [];
  const lines = withUsualWidths(text)
    .replace(MARKED_WRAP, '')
    .split(/\r\n?|\n/)
    .map((line) => (/^[lurd]*$/i.test(line) ? line : movesOn(line, labels)));
  const expanded = expandMoves(
    lines.map((moves) => (ENDS_IN_COUNT.test(moves) ? moves : `${moves}\n`)).join(''),
  );
  return expanded.ok ? ok({ ...expanded.value, labels }) : expanded;
}

/** What is left of a line once its labels have gone to `labels`. */
function movesOn(quoted: string, labels: string[]): string {
  const setAside = (label: string): string => {
    if (label.trim()) labels.push(label.trim());
    return '';
  };
  const line = quoted.replace(/^[\s>]+/, '').trimEnd();
  const start = labelLength(line);
  const isNote = start > 0 && (namesField(line) || FIGURE.test(line));
  if (isNote || beginsWithWord(line.slice(start).trimStart())) return setAside(line);
  setAside(line.slice(0, start));
  const rest = line.slice(start).replace(BRACKETED, (part) => (isRemark(part) ? setAside(part) : part));
  const end = AFTERWORD.exec(rest)?.index ?? rest.length;
  if (isMostlyOther(rest.slice(0, end))) return setAside(rest);
  setAside(rest.slice(end));
  return rest.slice(0, end);
}

/** Up to the last colon outside brackets. */
function labelLength(line: string): number {
  const masked = line.replace(BRACKETED, (part) => '_'.repeat(part.length));
  const colon = [...masked.matchAll(LABEL_END)].at(-1);
  return colon ? colon.index + 1 : (SOLUTION_LABEL.exec(line)?.[0].length ?? 0);
}

function beginsWithWord(text: string): boolean {
  const word = FIRST_WORD.exec(text)?.[0] ?? '';
  const isName = NAME.test(word) && word.replace(/[^aeio]/gi, '').length >= 2;
  return LABEL_WORD.test(text) || isName || (word.length > 2 && isMostlyOther(word));
}

/** Such as `(96/25)` or `(12 moves)` after a string, as opposed to a repeat group. */
function isRemark(bracketed: string): boolean {
  return isMostlyOther(bracketed.slice(1, -1));
}

/** Counts and brackets are on neither side: `3(ul)` is all moves, and `Take 2` is none. */
function isMostlyOther(text: string): boolean {
  const letters = text.replace(/[\s\d()]+/g, '');
  return letters.replace(/[lurd]+/gi, '').length * 2 > letters.length;
}
