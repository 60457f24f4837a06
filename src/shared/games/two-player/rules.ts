import type { Result } from '../../base/result';
import type { Point } from '../../graphics/drawing';
import type { Message } from '../../messages/message';

/** 0 moves first. */
export type Side = 0 | 1;

export const STRENGTHS = [1, 2, 3, 4, 5] as const;
/** How well the computer plays: a child can beat 1, and 5 is its best. */
export type Strength = (typeof STRENGTHS)[number];

/** How a game ended. */
interface Ending {
  /** Null for a tie. */
  winner: Side | null;
  /** The winning lines, each as its squares from one end to the other. */
  lines: number[][];
}

/** What a list of moves leads to. A square is `y * width + x`, from the top left. */
export interface Table {
  /** Whose piece is on each square. */
  squares: readonly (Side | null)[];
  /** Where the last piece went. */
  lastSquare: number | null;
  ending: Ending | null;
}

/** A game in which two sides take turns to put a piece on a grid. A move is a small whole number. */
export interface Rules {
  width: number;
  height: number;
  /** Every move must be legal. */
  tableAfter(moves: readonly number[]): Table;
  /** Why a move cannot be made in a game that has not ended, as a clause such as "column 4 is full"; or null. */
  refusal(table: Table, move: number): Message | null;
  /** Moves as text, which `parse` reads. */
  spell(moves: readonly number[]): string;
  /** Checks that each move is on the board, but not that it is legal. */
  parse(text: string): Result<number[]>;
}

export function sideToMove(moves: readonly number[]): Side {
  return moves.length % 2 === 0 ? 0 : 1;
}

const AXES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The sides put pieces on these squares in turn. So many in a row, or more, win. */
export function tableOf(width: number, height: number, inARow: number, placed: readonly number[]): Table {
  const squares = Array<Side | null>(width * height).fill(null);
  for (const [turn, square] of placed.entries()) squares[square] = turn % 2 === 0 ? 0 : 1;
  const lastSquare = placed.at(-1) ?? null;
  if (lastSquare === null) return { squares, lastSquare, ending: null };

  const side = squares[lastSquare];
  const ray = (dx: number, dy: number): number[] => {
    const own: number[] = [];
    let [x, y] = [(lastSquare % width) + dx, Math.floor(lastSquare / width) + dy];
    for (; x >= 0 && x < width && squares[y * width + x] === side; x += dx, y += dy) own.push(y * width + x);
    return own;
  };
  const lines = AXES.map(([dx, dy]) => [...ray(-dx, -dy).reverse(), lastSquare, ...ray(dx, dy)]).filter(
    (line) => line.length >= inARow,
  );
  const tie: Ending | null = placed.length === squares.length ? { winner: null, lines } : null;
  return { squares, lastSquare, ending: lines.length > 0 ? { winner: side, lines } : tie };
}

export const GAME_NAMES = ['connectFour', 'gomoku'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** A person, or the computer at this strength. */
export type Player = 'person' | Strength;
export type Players = [first: Player, second: Player];

/** A game in progress, as the settings hold it. */
export interface SavedMatch {
  size: number;
  players: Players;
  /** As text, those waiting for redo included. */
  moves: string;
  /** How many of them are made. */
  made: number;
}

/** What the computer is asked to answer. */
export interface Turn {
  game: GameName;
  size: number;
  moves: number[];
  strength: Strength;
  seed: number;
}
