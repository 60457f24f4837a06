import { asSentence, count } from '../../base/words';
import type { Board } from '../../sokoban/board';
import { boxesOnDeadSquares, surveyTerrain } from '../../sokoban/deadlocks/dead-squares';
import { floodFill, makeGrid, markedSquares, squareAt, xOf, yOf } from '../../sokoban/grid';
import { type Level, parseLevel } from '../../sokoban/level';
import { sizeOf } from './sketch';

export interface Inspection {
  /** The board in the form that pictures are drawn from, whether or not it can be played. */
  picture: Level;
  players: number[];
  goalCount: number;
  /** Null while it cannot be played. */
  level: Level | null;
  deadBoxes: number[];
  /** Sentences on what is still wrong. */
  faults: string[];
}

export function inspect(board: Board): Inspection {
  const { width, height } = sizeOf(board);
  const grid = makeGrid(width, height);
  const marks = (symbols: string): Uint8Array =>
    new Uint8Array(grid.size).map((_, square) =>
      Number(symbols.includes(board[yOf(grid, square)]?.[xOf(grid, square)] ?? ' ')),
    );
  const [walls, boxes, goals, players] = [marks('#'), marks('$*'), marks('.*+'), marks('@+')];
  // The unused frame is outside, and so is all that it reaches.
  const outside = floodFill(
    grid,
    walls.map((wall) => 1 - wall),
    squareAt(grid, -1, -1),
  );
  const floor = walls.map((wall, square) => Number(!wall && !outside[square]));
  const [boxCount, goalCount] = [markedSquares(boxes).length, markedSquares(goals).length];
  const playerSquares = markedSquares(players);
  const picture = {
    ...grid,
    walls,
    floor,
    goals,
    boxes,
    player: playerSquares[0] ?? 0,
    boxCount,
    ornaments: [],
  };

  const parsed = parseLevel(board);
  const level = parsed.ok ? parsed.value : null;
  const deadBoxes = (level && boxesOnDeadSquares(surveyTerrain(level), level.boxes)) ?? [];
  const plainFaults = [
    playerSquares.length === 0 && 'There is no player.',
    boxCount + goalCount === 0 && 'There are no boxes or goals.',
    boxCount !== goalCount && `${count(boxCount, 'box', 'boxes')} but ${count(goalCount, 'goal')}.`,
  ].filter((fault) => fault !== false);
  const strays = level?.ornaments.filter(({ box, goal }) => box !== goal).length ?? 0;
  const faults = [
    ...(parsed.ok ? [] : plainFaults.length > 0 ? plainFaults : [asSentence(parsed.error)]),
    deadBoxes.length > 0 &&
      `${count(deadBoxes.length, 'box is', 'boxes are')} on dead squares, and can reach no goal.`,
    strays > 0 && `${count(strays, 'piece is', 'pieces are')} out of the player's reach.`,
    playerSquares.some((square) => outside[square]) && 'The walls leave a way out.',
  ].filter((fault) => fault !== false);
  return { picture, players: playerSquares, goalCount, level, deadBoxes, faults };
}
