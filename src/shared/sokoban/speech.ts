import { capitalized, count, figure } from '../base/words';
import { DIRECTIONS, type Direction, directionOf, isPush, type Vector, vectorOf } from './direction';
import type { Game } from './game';
import { markedSquares, squareName } from './grid';
import { inverseOf, type Orientation, orientVector } from './orientation';
import type { PositionView } from './position';

// What a screen reader says. Directions are those of the screen, as the keys' are; squares have the file's names.

const WAYS: Record<Direction, string> = { l: 'left', u: 'up', r: 'right', d: 'down' };
/** A longer list is of no use to a listener. */
const MOST_LISTED = 30;

export function contentOf({ level, boxes, player }: PositionView, square: number): string {
  if (level.walls[square]) return 'wall';
  if (!level.floor[square]) return 'outside';
  const pieces = [square === player && 'player', boxes[square] && 'box'].filter(Boolean).join(' over a ');
  if (!pieces) return level.goals[square] ? 'goal' : 'floor';
  return level.goals[square] ? `${pieces} on a goal` : pieces;
}

/** The last move, which there has to be. */
export function describeMove(game: Game, view: Orientation): string {
  const { level, position, isReverse } = game;
  const step = game.history.moveAt(game.moves - 1) ?? 'u';
  const [dx, dy] = vectorOf(step);
  const way = WAYS[directionOf(...orientVector(view, [dx, dy]))];
  const place = (square: number): string =>
    squareName(level, square) + (level.goals[square] ? ', a goal' : '');
  if (!isPush(step)) return `${capitalized(way)} to ${place(position.player)}.${overLimit(game)}`;
  const offset = dx + dy * level.stride;
  const box = position.player + (isReverse ? -offset : offset);
  const tally = level.goals[box] !== level.goals[box - offset] ? ` ${onGoals(position)}` : '';
  return `${isReverse ? 'Pulled' : 'Pushed'} the box ${way} to ${place(box)}.${tally}${overLimit(game)}`;
}

/** After an undo, or several moves at once. */
export function describeArrival(game: Game): string {
  const when = game.moves === 0 ? 'The start' : `Move ${figure(game.moves)}`;
  const { level, position } = game;
  return `${when}. Player at ${squareName(level, position.player)}. ${onGoals(position)}${overLimit(game)}`;
}

export function describeBlock(
  { level, position, isReverse }: Game,
  [dx, dy]: Vector,
  pulls: boolean,
): string {
  const offset = dx + dy * level.stride;
  const ahead = position.player + offset;
  if (!level.floor[ahead]) return 'Blocked by a wall.';
  if (!isReverse)
    return `Blocked: the box has ${level.floor[ahead + offset] ? 'another box' : 'a wall'} behind it.`;
  return pulls && !position.boxes[ahead] ? 'There is no box to pull.' : 'Blocked by a box.';
}

export function describePosition(position: PositionView, view: Orientation): string {
  const { level, boxes, player } = position;
  const around = DIRECTIONS.map((direction) => {
    const [dx, dy] = orientVector(inverseOf(view), vectorOf(direction));
    return `${WAYS[direction]} ${contentOf(position, player + dx + dy * level.stride)}`;
  });
  const list = (name: string, squares: number[]): string[] => {
    const named = squares.slice(0, MOST_LISTED).map((square) => squareName(level, square));
    const rest = squares.length > MOST_LISTED ? ` and ${figure(squares.length - MOST_LISTED)} more` : '';
    return named.length > 0 ? [`${name}: ${named.join(', ')}${rest}.`] : [];
  };
  const goals = markedSquares(level.goals);
  return [
    `Player at ${squareName(level, player)}: ${around.join(', ')}.`,
    ...list(
      'Boxes',
      markedSquares(boxes).filter((square) => !level.goals[square]),
    ),
    ...list(
      'Free goals',
      goals.filter((square) => !boxes[square]),
    ),
    ...list(
      'Boxes on goals',
      goals.filter((square) => boxes[square]),
    ),
  ].join(' ');
}

function onGoals({ boxesOnGoals, level }: PositionView): string {
  return `${figure(boxesOnGoals)} of ${count(level.boxCount, 'box', 'boxes')} on goals.`;
}

function overLimit({ movesOverLimit }: Game): string {
  return movesOverLimit > 0 ? ` ${figure(movesOverLimit)} over the limit.` : '';
}
