import type { Point, Shape } from '../../drawing';
import type { PALETTES } from '../../sokoban/palette';
import type { Sound } from '../../sound';
import type { Rules, Side } from './rules';
import type { GameName } from './setup';

export interface TableLook {
  /** From the middle of one square to the next. */
  tile: number;
  theme: keyof typeof PALETTES;
}

/** How a game looks. Points are measured from the top left of the whole picture. */
export interface Art {
  /** In tiles: the room around the squares. */
  margins: { left: number; top: number; right: number; bottom: number };
  /** In tiles: the radius of the holes, if pieces are dropped into a frame from above. */
  hole?: number;
  board(rules: Rules, look: TableLook, centreOf: (x: number, y: number) => Point): Shape[];
  piece(look: TableLook, centre: Point, side: Side): Shape[];
  lastMoveMark(look: TableLook, centre: Point, side: Side): Shape[];
}

/** All that the two-player shell knows of a game. */
export interface BoardGame {
  name: GameName;
  title: string;
  sides: readonly [string, string];
  /** Which side is which on paper, if their names do not say. */
  paperKey?: string;
  /** The rules and the keys, in a few sentences. */
  help: string;
  /** The first is the usual one. */
  sizes: readonly [number, ...number[]];
  rulesFor(size: number): Rules;
  /** The move that choosing a square makes. */
  moveAt(square: number): number;
  /** The move that typing this key makes. */
  moveForKey?(key: string): number | null;
  squareName(rules: Rules, square: number): string;
  moveSounds: readonly [Sound, Sound];
  art: Art;
}
