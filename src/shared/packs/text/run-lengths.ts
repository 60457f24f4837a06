import { MAX_BOARD_SIDE, MAX_GROUP_DEPTH } from '../../base/limits';
import { fail, ok, type Result } from '../../base/result';

const LONGEST = MAX_BOARD_SIDE * (MAX_BOARD_SIDE + 1);
const TOO_LARGE = `it is too large: its run lengths make more than the limit of ${MAX_BOARD_SIDE} x ${MAX_BOARD_SIDE} squares`;

/** Expands `3#` and `2(#-)` in a line of a board. Null if the brackets do not match. */
export function expandRunLengths(line: string): Result<string> | null {
  const groups: { before: string; repeats: number }[] = [];
  let expanded = '';
  let enclosingLength = 0;
  for (const [, digits, symbol = ''] of line.matchAll(/(\d*)(\D|$)/g)) {
    let part = symbol;
    let repeats = digits ? Number(digits) : 1;
    if (symbol === '(') {
      if (groups.length === MAX_GROUP_DEPTH)
        return fail(`its repeat groups are nested more than ${MAX_GROUP_DEPTH} deep, which is the limit`);
      groups.push({ before: expanded, repeats });
      enclosingLength += expanded.length;
      expanded = '';
      continue;
    }
    if (symbol === ')') {
      const group = groups.pop();
      if (!group) return null;
      [part, expanded, repeats] = [expanded, group.before, group.repeats];
      enclosingLength -= expanded.length;
    }
    if (part === '') continue;
    if (enclosingLength + expanded.length + part.length * repeats > LONGEST) return fail(TOO_LARGE);
    expanded += part.repeat(repeats);
  }
  return groups.length === 0 ? ok(expanded) : null;
}
