import { signal } from '@preact/signals';
import { t } from '../../shared/messages/text';
import { fromRecord } from '../../shared/progress/progress';
import { puzzleOf } from '../../shared/sokoban/identity';
import type { Level } from '../../shared/sokoban/level';
import { solutionOf } from '../../shared/sokoban/scores';
import type { SearchOutcome, SearchUpdate } from '../../shared/solver/requests';
import { desktop } from '../shell/desktop';
import { jobs } from '../shell/jobs';
import { confirmDone } from '../shell/messages';
import { Latest, type Scope } from '../shell/scope';
import type { EditedPack } from './draft';

const PAUSE = 250;
const QUICK_SECONDS = 0.15;
const SECONDS = 10;

interface Verdict {
  /** The shortest solution known. */
  best: string | null;
  isProved: boolean;
  isUnsolvable: boolean;
  isSearching: boolean;
}

/** Solves the board in the background after each edit. */
export class Judge {
  readonly #pack: EditedPack;
  readonly #verdict = signal<Verdict | null>(null);

  constructor(scope: Scope, pack: EditedPack) {
    this.#pack = pack;
    const searches = new Latest(scope);
    scope.watch(() => {
      const { level } = pack.inspection;
      const search = searches.begin();
      this.#verdict.value = level && { best: null, isProved: false, isUnsolvable: false, isSearching: true };
      if (level) search.after(PAUSE, () => void this.#investigate(level, search));
    });
  }

  /** On the board as it is drawn. Null while that cannot be played. */
  get verdict(): Verdict | null {
    return this.#verdict.value;
  }

  get text(): string {
    if (!this.verdict) return '';
    const { best, isProved, isUnsolvable, isSearching } = this.verdict;
    if (best) return t('judgedSolvable', { moves: best.length, isProved, isSearching });
    return t(isUnsolvable ? 'judgedUnsolvable' : isSearching ? 'judgedSearching' : 'judgedUnknown');
  }

  /** Takes a solution from anywhere, if it solves the board and is the shortest yet. */
  offer(letters: string): void {
    const [{ level }, known] = [this.#pack.inspection, this.verdict];
    const best = level && solutionOf(level, letters);
    if (known && best && best.length < (known.best?.length ?? Number.POSITIVE_INFINITY))
      this.#verdict.value = { ...known, best };
  }

  setMaxMovesToBest(): void {
    const { best, isProved = false } = this.verdict ?? {};
    if (!best) return;
    this.#pack.editLevel({ maxMoves: best.length });
    confirmDone(t('draftMaxMovesSet', { moves: best.length, isProved }));
  }

  async #investigate(level: Level, { signal }: Scope): Promise<void> {
    const puzzle = puzzleOf(level);
    const solving = { task: 'solve', lurd: '', goodEnough: 0 } as const;
    const record = await desktop.loadProgress(puzzle.board);
    const quick = await jobs.run(
      'quickSearch',
      { level, request: { ...solving, seconds: QUICK_SECONDS } },
      { signal },
    );
    if (signal.aborted) return;
    for (const { lurd } of [
      ...this.#pack.level.solutions,
      ...(record ? fromRecord(record, puzzle).solutions : []),
    ])
      this.offer(lurd);
    if (quick.ok && quick.value.solution) this.offer(quick.value.solution);
    if (quick.ok && (quick.value.proved || quick.value.status === 'unsolvable'))
      return this.#conclude(quick.value);
    const lurd = this.verdict?.best;
    const request = {
      ...(lurd ? ({ task: 'optimize', lurd, by: 'moves' } as const) : solving),
      seconds: SECONDS,
    };
    const onUpdate = (update: SearchUpdate): void =>
      void ('solution' in update && this.offer(update.solution));
    const outcome = await jobs.run('search', { board: this.#pack.board, request }, { signal, onUpdate });
    if (!signal.aborted) this.#conclude(outcome.ok ? outcome.value : null);
  }

  #conclude(outcome: SearchOutcome | null): void {
    if (outcome?.solution) this.offer(outcome.solution);
    this.#verdict.value = {
      best: this.verdict?.best ?? null,
      isProved: outcome?.proved === true,
      isUnsolvable: outcome?.status === 'unsolvable',
      isSearching: false,
    };
  }
}
