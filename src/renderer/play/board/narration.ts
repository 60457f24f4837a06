import { untracked } from '@preact/signals';
import { count } from '../../../shared/base/words';
import type { Game } from '../../../shared/sokoban/game';
import { squareName } from '../../../shared/sokoban/grid';
import { contentOf, describeArrival, describeMove } from '../../../shared/sokoban/speech';
import type { PlaySession } from '../session';

/** Tells a screen reader what happens on the board. A paste or a replay is summed up when it ends. */
export function narratePlay(session: PlaySession): void {
  const { announce } = session.services;
  let last: { game: Game; travelled: number; moves: number } | null = null;
  session.watch(() => {
    const { game, playback, view, entry } = session;
    if (playback.isUnfolding) return;
    const before = last?.game === game ? last : null;
    last = { game, travelled: game.travelled.moves, moves: game.moves };
    if (before?.travelled === last.travelled) return;
    const isOneMove = before && last.travelled === before.travelled + 1 && game.moves > before.moves;
    if (isOneMove)
      announce(
        'board',
        untracked(() => describeMove(game, view.orientation)),
      );
    else announce('board', (before ? '' : introduce(entry.title, game)) + describeArrival(game));
  });

  let wasShown = false;
  session.watch(() => {
    // The plan, for the sake of a new label.
    const [square] = [session.pointing.cursor, session.pointing.selection, session.annotations.plan];
    if (square !== null)
      announce(
        'cursor',
        untracked(() => describeCursor(session, square)),
      );
    else if (wasShown) announce('cursor', 'Cursor off.');
    wasShown = square !== null;
  });
}

function introduce(title: string, { level, maxMoves }: Game): string {
  const limit = maxMoves === null ? '' : `, at most ${count(maxMoves, 'move')}`;
  return `${title}, ${level.width} by ${level.height}${limit}. `;
}

function describeCursor(
  { game, level, view, pointing, annotations, deadlocks }: PlaySession,
  square: number,
): string {
  const label = annotations.labelAt(square);
  const remarks = [
    square === pointing.selection?.box
      ? 'picked'
      : pointing.selection?.search.reachable[square] && 'the box can go here',
    deadlocks.found?.boxes.includes(square) && 'in the deadlock',
    view.deadSquares.value?.[view.shown.value.shownAt[square] as number] && 'dead square',
    label && `labelled ${label}`,
  ];
  return `${[squareName(level, square), contentOf(game.position, square), ...remarks].filter(Boolean).join(', ')}.`;
}
