import type { Gain, QueueOrder } from '../../shared/app/optimizer-queue';
import { fail, ok, type Result } from '../../shared/base/result';
import type { Runner } from '../../shared/jobs/runner';
import type { Message } from '../../shared/messages/message';
import {
  addsNoHelp,
  type Credited,
  creditOfOptimized,
  firstToOptimize,
} from '../../shared/progress/optimized';
import { emptyRecord, type ProgressRecord } from '../../shared/progress/progress';
import { type Level, parseLevel } from '../../shared/sokoban/level';
import { compareBy, type Score, scoreOf, solutionOf } from '../../shared/sokoban/scores';
import type { SearchUpdate } from '../../shared/solver/requests';
import { causeOf } from '../files/file-system';
import { readRecordFile, recordPath } from '../progress/record-files';
import type { ProgressStore } from '../progress/store';
import type { Checkpoint } from './queue-file';
import type { QUEUE_JOBS, QueuedLevel } from './queue-jobs';

export interface Workplace {
  jobs: Runner<typeof QUEUE_JOBS>;
  store: ProgressStore;
}

type Scored = Credited & { score: Score };

export interface LevelOutcome {
  gain: Gain;
  /** With the new solution in it, if there is one. */
  record?: ProgressRecord;
  /** Why that is only in memory so far. */
  unsaved?: Message;
}

/** A search that dies gets one more go, from the best that it had found. */
const TRIES = 2;
/** In seconds: enough to hand back what an earlier go found. */
const LEAST_TIME = 1;

/** The queue's work on one level: a search, and then the storing of what it found. */
export class LevelWork {
  readonly #queued: QueuedLevel;
  readonly #order: QueueOrder;
  readonly #place: Workplace;
  readonly #earlier: Checkpoint | null;
  readonly #startedAt = Date.now();
  #given: { level: Level; original: Scored; others: Credited[] } | null = null;
  #best: string | null = null;
  #isProved = false;
  #problem: Message | null = null;

  constructor(queued: QueuedLevel, order: QueueOrder, place: Workplace, checkpoint: Checkpoint | null) {
    this.#queued = queued;
    this.#order = order;
    this.#place = place;
    this.#earlier = checkpoint?.identity === queued.identity ? checkpoint : null;
  }

  get hasGained(): boolean {
    return this.#best !== null;
  }

  get checkpoint(): Checkpoint {
    const [given, lurd] = [this.#given, this.#best];
    return {
      identity: this.#queued.identity,
      secondsUsed: (this.#earlier?.secondsUsed ?? 0) + Math.max(0, Date.now() - this.#startedAt) / 1000,
      best: given && lurd ? { lurd, ...creditOfOptimized(given.original) } : (this.#earlier?.best ?? null),
    };
  }

  async search(signal: AbortSignal, onProgress: () => void): Promise<void> {
    const board = this.#queued.board.map((row) => row.replaceAll('-', ' '));
    const given = await this.#prepare(board);
    if (!given.ok) {
      this.#problem = given.error;
      return;
    }
    const { original, others } = given.value;
    const { by } = this.#order;
    const onUpdate = (update: SearchUpdate): void => {
      if ('solution' in update) this.#best = update.solution;
      onProgress();
    };
    for (let tries = 0; tries < TRIES; tries++) {
      const request = {
        task: 'optimize',
        lurd: this.#best ?? original.lurd,
        by,
        seconds: Math.max(LEAST_TIME, this.#order.seconds - this.checkpoint.secondsUsed),
        others: others.map(({ lurd }) => lurd),
        secondary: true,
      } as const;
      const found = await this.#place.jobs.run(
        'searchInBackground',
        { board, request },
        { signal, onUpdate },
      );
      this.#problem = found.ok || signal.aborted ? null : found.error;
      if (!found.ok) continue;
      if (found.value.solution !== original.lurd) this.#best = found.value.solution;
      this.#isProved = found.value.proved;
      return;
    }
  }

  /** Adds the best that was found to the level's record. */
  async finish(): Promise<LevelOutcome> {
    const [given, lurd, { store }] = [this.#given, this.#best, this.#place];
    if (!given || !lurd) return { gain: this.#gain(null) };
    const notKept = (problem: Message): LevelOutcome => ({
      gain: { ...this.#gain(null), isProved: false, problem },
    });
    // The player may have reset the level meanwhile, or said that someone else made the solution.
    const known = await this.#known();
    if (!known.ok) return notKept(known.error);
    const original = known.value.find((solution) => solution.lurd === given.original.lurd);
    if (!original) return notKept({ code: 'queueSolutionGone' });
    const solution = { lurd, name: null, foundAt: Date.now(), ...creditOfOptimized(original, given.others) };
    const gain = this.#gain(scoreOf(given.level, lurd), original);
    try {
      const record = await store.absorb({ ...emptyRecord(this.#queued.board), solutions: [solution] });
      return record ? { gain, record } : notKept({ code: 'recordNewer' });
    } catch (error) {
      // From here on the store tries again by itself.
      await store.flush();
      const record = this.#waiting();
      const isWaiting = record?.solutions.some((other) => other.lurd === lurd);
      return isWaiting ? { gain, record, unsaved: causeOf(error) } : notKept(causeOf(error));
    }
  }

  async #prepare(board: string[]): Promise<Result<{ original: Scored; others: Credited[] }>> {
    const [parsed, known] = [parseLevel(board), await this.#known()];
    if (!parsed.ok) return parsed;
    if (!known.ok) return known;
    const [level, { by }] = [parsed.value, this.#order];
    const scored = known.value.map((solution) => ({ ...solution, score: scoreOf(level, solution.lurd) }));
    const original = firstToOptimize(scored, by);
    if (!original) return fail({ code: 'queueSolutionGone' });
    const others = scored.filter((other) => other !== original && addsNoHelp(other, original));
    this.#given = { level, original, others };
    const earlier = this.#earlier?.best;
    const isSound =
      earlier && addsNoHelp(earlier, original) && solutionOf(level, earlier.lurd) === earlier.lurd;
    if (isSound && compareBy(by)(scoreOf(level, earlier.lurd), original.score) < 0) this.#best = earlier.lurd;
    return ok(this.#given);
  }

  /** The stored solutions, and then the file's. */
  async #known(): Promise<Result<Credited[]>> {
    const { identity, offered } = this.#queued;
    const file = await readRecordFile(recordPath(this.#place.store.folder, identity), identity);
    if (file.state === 'newer') return fail({ code: 'recordNewer' });
    if (file.state === 'damaged') return fail(file.cause);
    if (file.state === 'unreadable') return fail(causeOf(file.error));
    const stored = (this.#waiting() ?? (file.state === 'good' ? file.record : null))?.solutions ?? [];
    return ok([...stored, ...offered.filter(({ lurd }) => stored.every((other) => other.lurd !== lurd))]);
  }

  /** The record, if it has not reached the disk. */
  #waiting(): ProgressRecord | undefined {
    return this.#place.store.unsaved.find(({ board }) => board.join() === this.#queued.board.join());
  }

  #gain(after: Score | null, credit: Credited | undefined = this.#given?.original): Gain {
    const { identity, number, title } = this.#queued;
    const before = this.#given?.original.score;
    const solution = before && credit ? { maker: credit.maker, before, after } : null;
    return { identity, number, title, solution, isProved: this.#isProved, problem: this.#problem };
  }
}
