import { effect, untracked } from '@preact/signals';
import { count } from '../../../shared/base/words';
import { squareName } from '../../../shared/sokoban/coordinates';
import type { Game } from '../../../shared/sokoban/game';
import { xOf, yOf } from '../../../shared/sokoban/grid';
import { contentOf, describeArrival, describeMove } from '../../../shared/sokoban/speech';
import { levelProblem, levelTitle } from '../../library/open-pack';
import { mode } from '../../shell/modes';
import { isUnfolding } from '../../shell/playback';
import { announce } from '../../state/announcement';
import { openLevel } from '../../state/level';
import { cursor, selection } from '../../state/selection';
import { labelAt, plan } from '../annotations/annotations';
import { deadlock } from '../deadlocks/deadlocks';
import { currentGame } from '../session';
import { deadSquares, orientation, shownLevel } from './view';

/** Tells a screen reader what happens on the board. A paste or a replay is summed up when it ends. */
export function narratePlay(): void {
  let last: { game: Game; travelled: number; moves: number } | null = null;
  effect(() => {
    const game = currentGame();
    if (isUnfolding.value || !game) return;
    const before = last?.game === game ? last : null;
    last = { game, travelled: game.travelled.moves, moves: game.moves };
    if (before?.travelled === last.travelled) return;
    const isOneMove = before && last.travelled === before.travelled + 1 && game.moves > before.moves;
    if (isOneMove) announce('board', describeMove(game, orientation.peek()));
    else announce('board', (before ? '' : introduce(game)) + describeArrival(game));
  });
  effect(() => {
    const reason = levelProblem.value;
    if (reason && !mode.value) announce('board', `${levelTitle} cannot be played: ${reason}.`);
  });
  narrateCursor();
}

function narrateCursor(): void {
  let wasShown = false;
  effect(() => {
    // The plan, for the sake of a new label.
    const [square, selected] = [cursor.value, selection.value, plan.value];
    const game = untracked(currentGame);
    if (game && square !== null)
      announce(
        'cursor',
        untracked(() => describeSquare(game, square, selected)),
      );
    else if (wasShown) announce('cursor', 'Cursor off.');
    wasShown = square !== null;
  });
}

function introduce({ level, maxMoves }: Game): string {
  const limit = maxMoves === null ? '' : `, at most ${count(maxMoves, 'move')}`;
  return `${openLevel.peek()?.entry.title}, ${level.width} by ${level.height}${limit}. `;
}

function describeSquare({ level, position }: Game, square: number, selected: typeof selection.value): string {
  const label = labelAt([xOf(level, square), yOf(level, square)]);
  const remarks = [
    square === selected?.box ? 'picked' : selected?.search.reachable[square] && 'the box can go here',
    deadlock.value?.boxes.includes(square) && 'in the deadlock',
    deadSquares.value?.[shownLevel.value?.shownAt[square] ?? 0] && 'dead square',
    label && `labelled ${label}`,
  ];
  return `${[squareName(level, square), contentOf(position, square), ...remarks].filter(Boolean).join(', ')}.`;
}
