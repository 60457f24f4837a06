import { batch, signal } from '@preact/signals';
import { QUICK_SECONDS } from '../../shared/app/jobs';
import type { Answer } from '../../shared/graphics/answer-pages';
import type { Exercise } from '../../shared/graphics/page';
import { parOf } from '../../shared/progress/par';
import { fromRecord, type ProgressRecord } from '../../shared/progress/progress';
import { puzzleOf } from '../../shared/sokoban/identity';
import { solutionOf } from '../../shared/sokoban/scores';
import { Latest, type Scope } from '../shell/scope';
import type { Services } from '../shell/services';

/** For each level that needs the solver. */
export const ANSWER_SECONDS = 10;

type ReadRecords = (boards: string[][]) => Promise<(ProgressRecord | null)[]>;

/** The answers to a worksheet: a known solution within the level's par, or else the shortest that the solver can add. */
export class Answers {
  readonly #services: Services;
  readonly #readRecords: ReadRecords;
  readonly #searches: Latest;
  /** By the level's number. */
  readonly #found = signal<ReadonlyMap<number, Answer>>(new Map());
  /** The levels that have had their turn, so that another choice of levels does not repeat it. */
  readonly #settled = new Set<number>();
  readonly #progress = signal<{ done: number; total: number } | null>(null);

  constructor(scope: Scope, services: Services, readRecords: ReadRecords) {
    this.#services = services;
    this.#readRecords = readRecords;
    this.#searches = new Latest(scope);
  }

  /** In levels. Null unless a search is under way. */
  get progress(): { done: number; total: number } | null {
    return this.#progress.value;
  }

  of({ number }: Exercise): Answer {
    return (
      this.#found.value.get(number) ?? { lack: { code: this.progress ? 'answerAwaited' : 'answerUnknown' } }
    );
  }

  async find(exercises: readonly Exercise[]): Promise<void> {
    const search = this.#searches.begin();
    const isOpen = ({ number }: Exercise): boolean => !this.#settled.has(number);
    const showProgress = (): void => {
      const total = exercises.length;
      this.#progress.value = { done: total - exercises.filter(isOpen).length, total };
    };
    showProgress();
    // These come first, so that a search that is stopped has them all.
    await this.#takeKnown(exercises.filter(isOpen));
    for (const exercise of this.#services.preferences.peek().helpOffered ? exercises : []) {
      if (search.isClosed) return;
      showProgress();
      if (isOpen(exercise)) await this.#solve(exercise, search);
    }
    if (!search.isClosed) this.stop();
  }

  /** What has been found stays. */
  stop(): void {
    this.#searches.cancel();
    this.#progress.value = null;
  }

  async #takeKnown(exercises: readonly Exercise[]): Promise<void> {
    const puzzles = exercises.map((exercise) => ({ exercise, puzzle: puzzleOf(exercise.level) }));
    const records = await this.#readRecords(puzzles.map(({ puzzle }) => puzzle.board));
    batch(() => {
      for (const [index, { exercise, puzzle }] of puzzles.entries()) {
        const { number, entry } = exercise;
        const record = records[index];
        for (const { lurd } of [...entry.solutions, ...(record ? fromRecord(record, puzzle).solutions : [])])
          this.#offer(exercise, lurd);
        const best = this.#bestOf(exercise);
        // A player's own solution may well wander.
        if (best !== null && best.length <= (parOf(entry)?.moves ?? 0)) this.#settled.add(number);
      }
    });
  }

  async #solve(exercise: Exercise, { signal }: Scope): Promise<void> {
    const { jobs } = this.#services;
    const { number, entry, level } = exercise;
    const request = { task: 'solve', lurd: '', goodEnough: entry.maxMoves, seconds: ANSWER_SECONDS } as const;
    const quick = { level, request: { ...request, seconds: QUICK_SECONDS } };
    let outcome = await jobs.run('quickSearch', quick, { signal });
    if (outcome.ok && outcome.value.solution) this.#offer(exercise, outcome.value.solution);
    if (!signal.aborted && !(outcome.ok && (outcome.value.proved || outcome.value.status === 'unsolvable')))
      outcome = await jobs.run('search', { board: entry.board, request }, { signal });
    if (signal.aborted) return;
    this.#settled.add(number);
    if (outcome.ok && outcome.value.solution) this.#offer(exercise, outcome.value.solution);
    if (this.#bestOf(exercise) !== null) return;
    if (!outcome.ok) this.#put(exercise, { lack: { code: 'answerFailed', cause: outcome.error } });
    else if (outcome.value.status === 'unsolvable')
      this.#put(exercise, { lack: { code: 'answerImpossible' } });
    else this.#put(exercise, { lack: { code: 'answerNotFound', seconds: ANSWER_SECONDS } });
  }

  /** The moves are replayed, whoever offers them. */
  #offer(exercise: Exercise, moves: string): void {
    if (moves.length >= (this.#bestOf(exercise)?.length ?? Number.POSITIVE_INFINITY)) return;
    const lurd = solutionOf(exercise.level, moves);
    if (lurd !== null) this.#put(exercise, { lurd });
  }

  #bestOf({ number }: Exercise): string | null {
    const answer = this.#found.peek().get(number);
    return answer && 'lurd' in answer ? answer.lurd : null;
  }

  #put({ number }: Exercise, answer: Answer): void {
    this.#found.value = new Map(this.#found.peek()).set(number, answer);
  }
}
