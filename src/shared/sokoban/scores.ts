import { isPush, type Step, stepsOf, vectorOf } from './direction';
import type { Level } from './level';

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

function breakTie(a: Score, b: Score): number {
  const measure = TIE_BREAKERS.find((name) => a[name] !== b[name]);
  return measure ? a[measure] - b[measure] : 0;
}
