import type { Message } from '../messages/message';
import { listOf } from '../messages/message';
import { t, textOf } from '../messages/text';
import { type Direction, directionOf, isPush, type Vector, vectorOf } from './direction';
import type { Game } from './game';
import { markedSquares, squareName } from './grid';
import { inverseOf, type Orientation, orientVector } from './orientation';
import type { PositionView } from './position';

// What a screen reader says. Directions are those of the screen, as the keys' are; squares have the file's names.

/** A longer list is of no use to a listener. */
const MOST_LISTED = 30;

export function contentOf({ level, boxes, player }: PositionView, square: number): string {
  if (level.walls[square]) return t('spokenWall');
  if (!level.floor[square]) return t('spokenOutside');
  const pieces = square === player ? (boxes[square] ? 'both' : 'player') : boxes[square] ? 'box' : 'none';
  return t(level.goals[square] ? 'spokenGoal' : 'spokenFloor', { pieces });
}

/** The last move, which there has to be. */
export function describeMove(game: Game, view: Orientation): string {
  const { level, position, isReverse } = game;
  const step = game.history.moveAt(game.moves - 1) ?? 'u';
  const [dx, dy] = vectorOf(step);
  const offset = dx + dy * level.stride;
  const moved = position.player + (isPush(step) ? (isReverse ? -offset : offset) : 0);
  return sentences(
    {
      code: isPush(step) ? (isReverse ? 'spokenPull' : 'spokenPush') : 'spokenStep',
      way: directionOf(...orientVector(view, [dx, dy])),
      square: squareName(level, moved),
      isGoal: level.goals[moved] === 1,
    },
    isPush(step) && level.goals[moved] !== level.goals[moved - offset] && onGoals(position),
    overLimit(game),
  );
}

/** After an undo, or several moves at once. */
export function describeArrival(game: Game): string {
  const { level, position, moves } = game;
  return sentences(
    { code: 'spokenArrival', moves, square: squareName(level, position.player) },
    onGoals(position),
    overLimit(game),
  );
}

export function describeBlock(
  { level, position, isReverse }: Game,
  [dx, dy]: Vector,
  pulls: boolean,
): string {
  const offset = dx + dy * level.stride;
  const ahead = position.player + offset;
  if (!level.floor[ahead]) return t('blockedByWall');
  if (!isReverse) return level.floor[ahead + offset] ? t('blockedByBoxBehind') : t('blockedByWallBehind');
  return pulls && !position.boxes[ahead] ? t('noBoxToPull') : t('blockedByBox');
}

export function describePosition(position: PositionView, view: Orientation): string {
  const { level, boxes, player } = position;
  const beside = (direction: Direction): string => {
    const [dx, dy] = orientVector(inverseOf(view), vectorOf(direction));
    return contentOf(position, player + dx + dy * level.stride);
  };
  const list = (
    code: 'spokenBoxes' | 'spokenFreeGoals' | 'spokenBoxesOnGoals',
    all: number[],
  ): Message | false => {
    const squares = listOf(
      'listCommas',
      all.slice(0, MOST_LISTED).map((square) => squareName(level, square)),
    );
    return all.length > 0 && { code, squares, more: Math.max(0, all.length - MOST_LISTED) };
  };
  const goals = markedSquares(level.goals);
  return sentences(
    {
      code: 'spokenSurroundings',
      square: squareName(level, player),
      left: beside('l'),
      up: beside('u'),
      right: beside('r'),
      down: beside('d'),
    },
    list(
      'spokenBoxes',
      markedSquares(boxes).filter((square) => !level.goals[square]),
    ),
    list(
      'spokenFreeGoals',
      goals.filter((square) => !boxes[square]),
    ),
    list(
      'spokenBoxesOnGoals',
      goals.filter((square) => boxes[square]),
    ),
  );
}

function sentences(...all: (Message | false)[]): string {
  return textOf(listOf('listSentences', all));
}

function onGoals({ boxesOnGoals, level }: PositionView): Message {
  return { code: 'spokenTally', home: boxesOnGoals, boxes: level.boxCount };
}

function overLimit({ movesOverLimit }: Game): Message | false {
  return movesOverLimit > 0 && { code: 'spokenOverLimit', moves: movesOverLimit };
}
