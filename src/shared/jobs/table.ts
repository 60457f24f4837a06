// The jobs that need no files. Each loads its code when it is first run.

import { fail, ok, type Result } from '../base/result';
import type { Turn } from '../games/two-player/rules';
import type { GeneratorOptions } from '../generator/options';
import type { Board } from '../sokoban/board';
import type { Deadlock } from '../sokoban/deadlocks/deadlock';
import type { DeadlockDetector } from '../sokoban/deadlocks/detector';
import { stepsOf } from '../sokoban/direction';
import { type Level, parseLevel } from '../sokoban/level';
import { solutionOf } from '../sokoban/scores';
import type {
  OptimalRequest,
  SearchOutcome,
  SearchRequest,
  SearchSettings,
  SearchUpdate,
} from '../solver/requests';

/** The quick jobs share the window's process, so they stay small. */
const QUICK_MEGABYTES = 48;

/** Only for what is over in a moment, sooner than a process starts: the others wait meanwhile. */
export const QUICK_JOBS = {
  async deadlock({
    level,
    ...position
  }: {
    level: Level;
    boxes: Uint8Array;
    player: number;
  }): Promise<Result<Deadlock | null>> {
    return ok((await detectorFor(level)).check(position));
  },

  async lastSafeMove({ level, lurd }: { level: Level; lurd: string }): Promise<Result<number | null>> {
    const { lastSafeMove } = await import('../sokoban/deadlocks/detector');
    return ok(lastSafeMove(level, await detectorFor(level), stepsOf(lurd)));
  },

  quickSearch({ level, request }: { level: Level; request: SearchRequest }): Promise<Result<SearchOutcome>> {
    return searchAndReplay(level, request, () => {}, { megabytes: QUICK_MEGABYTES });
  },
};

export const LONG_JOBS = {
  async search(
    {
      board,
      request,
      strategy,
    }: { board: Board; request: SearchRequest | OptimalRequest; strategy?: number },
    report: (update: SearchUpdate) => void,
  ): Promise<Result<SearchOutcome>> {
    const level = parseLevel(board);
    return level.ok ? searchAndReplay(level.value, request, report, { strategy }) : level;
  },

  async generate(options: GeneratorOptions, report: (share: number) => void): Promise<Result<string[]>> {
    const made = (await import('../generator/generate')).generateLevel(options, report);
    return made.ok ? ok([...made.value.board]) : made;
  },

  /** The computer's move in a game for two. */
  async think({ game, size, moves, strength, seed }: Turn): Promise<Result<number>> {
    if (game === 'gomoku')
      return ok((await import('../games/gomoku/computer')).chooseMove(size, moves, strength, seed));
    return ok((await import('../games/connect-four/computer')).chooseMove(moves, strength, seed));
  },
};

/** Every solution is replayed here, so whoever runs a search may trust what it hears. */
async function searchAndReplay(
  level: Level,
  request: SearchRequest | OptimalRequest,
  report: (update: SearchUpdate) => void,
  settings: SearchSettings,
): Promise<Result<SearchOutcome>> {
  const { runSearch } = await import('../solver/requests');
  const solves = (lurd: string): boolean => solutionOf(level, lurd) === lurd;
  const reportIfTrue = (update: SearchUpdate): void => {
    if ('positions' in update || solves(update.solution)) report(update);
  };
  const outcome = runSearch(level, request, reportIfTrue, settings);
  return outcome.solution === null || solves(outcome.solution)
    ? ok(outcome)
    : fail({ code: 'jobAnswerWrong' });
}

/** A detector learns as it goes, so it is kept while the questions are about the same level. */
let latest: { level: Level; detector: DeadlockDetector } | undefined;

async function detectorFor(level: Level): Promise<DeadlockDetector> {
  const { DeadlockDetector } = await import('../sokoban/deadlocks/detector');
  if (!latest || !isSameLevel(latest.level, level)) latest = { level, detector: new DeadlockDetector(level) };
  return latest.detector;
}

/** By value, since each message brings a new copy. */
function isSameLevel(a: Level, b: Level): boolean {
  const isSame = (layer: 'floor' | 'walls' | 'goals' | 'boxes'): boolean =>
    a[layer].every((value, square) => value === b[layer][square]);
  const isSameGrid = a.width === b.width && a.height === b.height && a.player === b.player;
  return isSameGrid && isSame('floor') && isSame('walls') && isSame('goals') && isSame('boxes');
}
