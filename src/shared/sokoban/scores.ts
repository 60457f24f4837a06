import { isPush, type Step, stepsOf, vectorOf } from './direction';
import type { Level } from './level';
import { Position, type PositionView } from './position';

export interface Replay {
  /** The moves that were made, with capitals for the pushes. */
  lurd: string;
  position: PositionView;
  /** The number, from 1, of the move that stopped the replay. */
  blockedAt: number | null;
  /** Whether every move was made, and the level is solved after the last. */
  solved: boolean;
}

/** Strict, unlike a paste: it stops at the first blocked move. `letters` are l, u, r and d in either case. */
export function replay(level: Level, letters: string): Replay {
  const position = new Position(level);
  const steps = stepsOf(letters);
  for (const [index, letter] of steps.entries()) {
    const step = position.tryMove(...vectorOf(letter));
    if (!step) return { lurd: steps.slice(0, index).join(''), position, blockedAt: index + 1, solved: false };
    steps[index] = step;
  }
  return { lurd: steps.join(''), position, blockedAt: null, solved: position.isSolved };
}

/** The letters with their case corrected, if they solve the level. */
export function solutionOf(level: Level, letters: string): string | null {
  const { solved, lurd } = replay(level, letters);
  return solved ? lurd : null;
}

/** What a solution or a path is to have the fewest of. */
export type Measure = 'moves' | 'pushes';

export interface Score {
  moves: number;
  pushes: number;
  /** Unbroken runs of pushes in one direction. */
  boxLines: number;
  /** Pushes of another box than the one pushed last. The first push counts. */
  boxChanges: number;
  /** Unbroken runs of pushes, in any directions. */
  pushingSessions: number;
  /** Unbroken runs of moves in one direction. */
  playerLines: number;
}

const TIE_BREAKERS = ['boxLines', 'boxChanges', 'pushingSessions', 'playerLines'] as const;

/** `lurd` has to come from a game or a replay, so that its capitals are the pushes. */
export function scoreOf(level: Level, lurd: string): Score {
  const score: Score = {
    moves: lurd.length,
    pushes: 0,
    boxLines: 0,
    boxChanges: 0,
    pushingSessions: 0,
    playerLines: 0,
  };
  let player = level.player;
  let lastBox: number | null = null;
  let previous: Step | null = null;
  let previousOffset = 0;
  for (const step of stepsOf(lurd)) {
    const [dx, dy] = vectorOf(step);
    const offset = dx + dy * level.stride;
    player += offset;
    if (offset !== previousOffset) score.playerLines++;
    if (isPush(step)) {
      score.pushes++;
      if (step !== previous) score.boxLines++;
      if (player !== lastBox) score.boxChanges++;
      if (!previous || !isPush(previous)) score.pushingSessions++;
      lastBox = player + offset;
    }
    previous = step;
    previousOffset = offset;
  }
  return score;
}

/** Negative if `a` is the better, as for `sort`. */
export function compareByMoves(a: Score, b: Score): number {
  return a.moves - b.moves || a.pushes - b.pushes || breakTie(a, b);
}

export function compareByPushes(a: Score, b: Score): number {
  return a.pushes - b.pushes || compareByMoves(a, b);
}

export function compareBy(measure: Measure): (a: Score, b: Score) => number {
  return measure === 'moves' ? compareByMoves : compareByPushes;
}

function breakTie(a: Score, b: Score): number {
  const measure = TIE_BREAKERS.find((name) => a[name] !== b[name]);
  return measure ? a[measure] - b[measure] : 0;
}
