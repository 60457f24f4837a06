import { signal } from '@preact/signals';
import type { PackLevel } from '../../shared/packs/pack';
import type { Game } from '../../shared/sokoban/game';
import type { Puzzle } from '../../shared/sokoban/identity';
import type { Level } from '../../shared/sokoban/level';

export interface OpenLevel {
  /** Null for a level that is only being tried in the editor, whose progress is not kept. */
  number: number | null;
  /** Tells this opening of the level from others, for the progress store. */
  visit: number;
  entry: PackLevel;
  level: Level;
  puzzle: Puzzle;
  forward: Game;
  reverse: Game;
}

/** Null while the current level cannot be played. */
export const openLevel = signal<OpenLevel | null>(null);
