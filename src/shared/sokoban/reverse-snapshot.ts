import { fail, ok, type Result } from '../base/result';
import { isPush, lurdOf, stepsOf, vectorOf } from './direction';
import { squareAt, xOf, yOf } from './grid';
import type { Level } from './level';
import { expandMoves } from './move-string';
import { Walker } from './paths/walk';
import { ReversePosition } from './position';

// As SOK has it, a game played backwards starts with a jump in brackets, even an empty one, and its capitals are pulls.

const SNAPSHOT = /^[[<]([^[\]<>]*)[\]>]([^[\]<>]*)$/;

/** In pasted text. Moves that someone has only put in brackets are none. */
export function reverseSnapshotIn(text: string): string | null {
  const start =
    /(?:^|:)[ \t*]*(\[\]|\[[\d(*]*[lurd][lurd\d()*\s]*\](?=\s*[\d(*]*[lurdLURD]))(?=[lurdLURD\d()* \t]*$)/m.exec(
      text,
    );
  if (!start) return null;
  const [first, ...others] = text.slice(start.index + start[0].length).split(/\r\n?|\n/);
  const end = others.findIndex((line) => !/^[lurd\d()* \t]+$/i.test(line));
  return [start[1], first, ...(end === -1 ? others : others.slice(0, end))].join('');
}

/** The steps before the first pull may lead over boxes, so they are the jump. */
export function spellReverseSnapshot(lurd: string): string {
  return lurd.replace(/^[lurd*]*/, '[$&]');
}

/** Gives the line in reverse play, and how many of its moves come before the mark `*`, or all. */
export function readReverseSnapshot(level: Level, moves: string): Result<{ lurd: string; made: number }> {
  const text = moves.replace(/\s+/g, '');
  const [, jumped, played] = SNAPSHOT.exec(text.replace('*', '')) ?? [];
  if (jumped === undefined) return fail({ code: 'movesJumpLate' });
  const [jump, rest] = [lettersOf(jumped), lettersOf(played)];
  if (!jump.ok) return jump;
  if (!rest.ok) return rest;
  const walk = walkFor(level, jump.value.toLowerCase());
  if (walk === null) return fail({ code: 'movesJumpOffFloor' });
  const position = new ReversePosition(level);
  const lurd = walk + rest.value;
  const blocked = stepsOf(lurd).findIndex(
    (step) => position.tryMove(...vectorOf(step), isPush(step)) !== step,
  );
  if (blocked !== -1) return fail({ code: 'movesBlocked', move: blocked + 1 });
  const marked = lettersOf((text.split('*')[0] as string).replace(/[[\]<>]/g, ''));
  const before = marked.ok ? marked.value.length : Number.POSITIVE_INFINITY;
  const made = before < jump.value.length ? before : before - jump.value.length + walk.length;
  return ok({ lurd, made: Math.min(made, lurd.length) });
}

function lettersOf(moves: string): Result<string> {
  const expanded = expandMoves(moves);
  if (!expanded.ok) return expanded;
  return expanded.value.strayCount > 0 ? fail({ code: 'movesNotLurd' }) : ok(expanded.value.letters);
}

/** A jump may cross walls, where reverse play has to walk round them. */
function walkFor(level: Level, jump: string): string | null {
  let [x, y, isOnFloor, isWalk] = [xOf(level, level.player), yOf(level, level.player), true, true];
  for (const [dx, dy] of stepsOf(jump).map(vectorOf)) {
    [x, y] = [x + dx, y + dy];
    isOnFloor = x >= 0 && x < level.width && level.floor[squareAt(level, x, y)] === 1;
    isWalk &&= isOnFloor;
  }
  if (isWalk) return jump;
  const path = isOnFloor ? new Walker(level, level.floor).path(level.player, squareAt(level, x, y)) : null;
  return path && lurdOf(path);
}
