import { surveyTerrain } from '../../sokoban/deadlocks/dead-squares';
import type { Level } from '../../sokoban/level';
import { Position, type PositionView } from '../../sokoban/position';
import { type Measure, replay } from '../../sokoban/scores';
import { type Budget, Meter, OverBudget } from '../budget';
import { Best } from '../optimal/best';
import { prove } from '../optimal/prove';
import { type Task, withinMemory } from '../optimal/search';
import { type Answer, solve } from '../solve';
import { type PushRange, partOf } from './range';
import { shorten } from './shorten';
import { straighten } from './straighten';
import { type Kept, shareOfMemory, type Tools } from './sweep';

export interface OptimizeOptions {
  /** Only these pushes change, with the walks to them. */
  range?: PushRange;
  /** More solutions, or unfinished lines, to take parts from. */
  others?: readonly string[];
  /** Whether the secondary scores are lowered too, once moves and pushes are settled. */
  secondary?: boolean;
}

/** The share of the time that is kept for the secondary scores. */
const SECONDARY_TIME = 0.1;
/** If moves and pushes were settled early, they get this long even where that share is less. */
const SECONDARY_SECONDS = 1;

/**
 * Shortens a solution until the time is up or it is proved the best. Every improvement has been replayed before
 * `onImproved` gets it. Throws if `lurd` does not solve the level, or lacks the pushes of the range.
 */
export function optimize(
  level: Level,
  lurd: string,
  by: Measure,
  budget: Budget,
  onImproved?: (lurd: string) => void,
  { range, others = [], secondary = false }: OptimizeOptions = {},
): { lurd: string; proved: boolean } {
  const clock = new Meter(budget);
  const left = (): number => budget.seconds - clock.elapsed / 1000;
  const best = new Best(new Position(level), by);
  if (!best.offer(lurd)) throw new RangeError('The moves do not solve the level');
  best.onImproved = onImproved;
  const lines = [...new Set(others.map((other) => replay(level, other).lurd))].filter(
    (other) => other !== best.lurd,
  );
  const part = range ? partOf(best, range, lines) : null;
  const kept = secondary ? budget.seconds * SECONDARY_TIME : 0;
  new Improver(part?.best ?? best, { ...budget, seconds: left() - kept }, part ? [] : lines).run();
  if (secondary) {
    const seconds = Math.min(left(), Math.max(kept, SECONDARY_SECONDS));
    lowerSecondaryScores(best, { ...budget, seconds, onProgress: undefined }, part?.kept());
  }
  return { lurd: best.lurd ?? lurd, proved: best.isProved };
}

function lowerSecondaryScores(best: Best, budget: Budget, kept?: Kept): void {
  const clock = new Meter(budget);
  const memory = (): Meter => shareOfMemory(clock, SHORTENING_MEMORY);
  // Leaving the loop makes the task hand in what it has gained.
  for (const _turn of straighten(best, { terrain: surveyTerrain(best.start.level), clock, memory }, kept))
    if (clock.elapsed >= budget.seconds * 1000) break;
}

/** Shares of the time: for the proof alone at first, and at most for finding any solution after that. */
const HEAD_START = 0.05;
const FOR_ANY_SOLUTION = 0.6;

/** A solution with the fewest moves, or pushes. If the budget allows no proof, the best that was found. */
export function solveOptimally(
  position: PositionView,
  by: Measure,
  budget: Budget,
  onImproved?: (lurd: string) => void,
): Answer & { proved?: boolean } {
  if (position.isSolved) return { status: 'solved', lurd: '', proved: true };
  const best = new Best(position, by);
  best.onImproved = onImproved;
  const improver = new Improver(best, budget);
  improver.run(budget.seconds * HEAD_START);
  if (!best.isProved) {
    const answer = solve(position, improver.lend(FOR_ANY_SOLUTION));
    if (answer.status === 'unsolvable') return answer;
    if (answer.status === 'solved') best.insist(answer.lurd);
  }
  const isOutOfTime = improver.run();
  if (best.lurd !== null) return { status: 'solved', lurd: best.lurd, proved: best.isProved };
  return best.isProved
    ? { status: 'unsolvable' }
    : { status: 'unknown', reason: isOutOfTime ? 'time' : 'memory' };
}

/** Shares of the memory. The rest is for arrays that are outgrown but not yet collected. */
const PROOF_MEMORY = 0.55;
const SHORTENING_MEMORY = 0.25;
/** The proof's share of the time while the solution keeps getting shorter, and once it has stopped. */
const PROOF_TIME = { improving: 0.1, stalled: 0.7 };
/** After a proof, the other measure gets this long at most. */
const POLISHING_MS = 500;
/** The share of the time after which no more of the other solutions are shortened. */
const FOR_OTHERS = 0.4;

/** Lets two searches take turns on one solution: one shortens it, and the other tries to prove it the best. */
class Improver {
  readonly #best: Best;
  readonly #budget: Budget;
  readonly #clock: Meter;
  readonly #others: readonly string[];
  readonly #tools: Tools;
  readonly #proofMemory: Meter;
  #proof: Task<unknown> | null;

  constructor(best: Best, budget: Budget, others: readonly string[] = []) {
    this.#best = best;
    this.#budget = budget;
    this.#clock = new Meter(budget);
    this.#others = others;
    const terrain = surveyTerrain(best.start.level);
    this.#tools = {
      terrain,
      clock: this.#clock,
      memory: () => shareOfMemory(this.#clock, SHORTENING_MEMORY),
    };
    this.#proofMemory = shareOfMemory(this.#clock, PROOF_MEMORY);
    this.#proof = withinMemory(prove(best, terrain, this.#proofMemory, this.#clock));
  }

  /**
   * Returns true if the time ran out first. With `seconds`, it stops that long after the start, and only the
   * proof runs.
   */
  run(seconds?: number): boolean {
    const othersUntil = this.#budget.seconds * 1000 * FOR_OTHERS;
    const shortening =
      seconds === undefined ? shorten(this.#best, this.#tools, this.#others, othersUntil) : null;
    try {
      this.#takeTurns(shortening, (seconds ?? Number.POSITIVE_INFINITY) * 1000);
      return false;
    } catch (error) {
      if (error instanceof OverBudget) return true;
      throw error;
    } finally {
      // It hands in what it has gained since its last report.
      shortening?.return();
    }
  }

  /** A budget for other work meanwhile: a share of the time that is left, and the memory that is not in use. */
  lend(share: number): Budget {
    const before = this.#clock.elapsed / 1000;
    const { bytesLeft, positions } = this.#clock;
    const inUse = this.#proof ? bytesLeft * PROOF_MEMORY - this.#proofMemory.bytesLeft : 0;
    return {
      seconds: (this.#budget.seconds - before) * share,
      clock: this.#budget.clock,
      megabytes: (bytesLeft - inUse) / 2 ** 20,
      onProgress: (progress) =>
        this.#budget.onProgress?.({
          seconds: before + progress.seconds,
          positions: positions + progress.positions,
        }),
    };
  }

  #takeTurns(task: Task | null, deadline: number): void {
    const began = this.#clock.elapsed;
    let until = deadline;
    let shortening = task;
    let { cost } = this.#best;
    let improvedAt = began;
    let owedToProof = 0;
    for (let now = began; (this.#proof || shortening) && now < until; ) {
      this.#clock.checkTime();
      const isProofsTurn = this.#proof !== null && (owedToProof > 0 || !shortening);
      if (isProofsTurn && this.#proof?.next().done) this.#proof = null;
      if (!isProofsTurn && shortening?.next().done) shortening = null;
      const spent = this.#clock.elapsed - now;
      now += spent;
      if (this.#best.isProved) until = Math.min(until, now + POLISHING_MS);
      if (this.#best.cost < cost) improvedAt = now;
      cost = this.#best.cost;
      const share = now - improvedAt > improvedAt - began ? PROOF_TIME.stalled : PROOF_TIME.improving;
      owedToProof += spent * (isProofsTurn ? share - 1 : share);
    }
  }
}
