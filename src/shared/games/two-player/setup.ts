import type { Strength } from './rules';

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
