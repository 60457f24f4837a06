import { ok, type Result } from '../result';
import { expandMoves, type MoveString } from './move-string';

export interface PastedMoves extends MoveString {
  /** Text that was recognised as not being moves. */
  labels: string[];
}

const LABEL_WORD =
  /^(?:solutions?|solved|best|moves?|pushes|level|puzzle|round|stage|results?|snapshot|save(?:d|game)?|reverse)\b/i;
/** What follows these keys is prose, even if it is spelled with l, u, r and d. */
const NOTE_KEY = /^(?:title|author|collection|set|name|comment|copyright|date|e-?mail|url)\s*:/i;
const FIRST_WORD = /^(?:\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,})(?!\p{L})/u;
const BRACKETED = /\([^()]*\)/g;

/** Finds the moves in text as it comes from a mail, a forum or another program. */
export function parsePastedMoves(text: string): Result<PastedMoves> {
  const labels: string[] = [];
  const moveLines: string[] = [];
  for (const quoted of text.split(/\r\n?|\n/)) {
    const line = quoted.replace(/^[\s>]+/, '').trimEnd();
    const label = labelOf(line);
    if (label) labels.push(label);
    const moves = line.slice(label.length).replace(BRACKETED, (remark) => {
      if (!isRemark(remark)) return remark;
      labels.push(remark);
      return ' ';
    });
    if (isMostlyOther(moves)) labels.push(moves.trim());
    // Programs wrap long strings anywhere, even between a count and its letter.
    else moveLines.push(/[lurd()]\d+$/i.test(moves.slice(-12)) ? moves : `${moves}\n`);
  }
  const expanded = expandMoves(moveLines.join(''));
  return expanded.ok ? ok({ ...expanded.value, labels }) : expanded;
}

function labelOf(line: string): string {
  if (NOTE_KEY.test(line)) return line;
  const upToColon = line.slice(0, line.lastIndexOf(':') + 1);
  return beginsWithWord(line.slice(upToColon.length).trimStart()) ? line : upToColon;
}

function beginsWithWord(text: string): boolean {
  const word = FIRST_WORD.exec(text)?.[0] ?? '';
  return LABEL_WORD.test(text) || (word.length > 2 && isMostlyOther(word));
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
