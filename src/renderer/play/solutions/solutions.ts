import type { Signal } from '@preact/signals';
import { computed, signal } from '@preact/signals';
import { t } from '../../../shared/messages/text';
import type { Help, Solution } from '../../../shared/progress/progress';
import { HELPS } from '../../../shared/progress/progress';
import { describeStanding, spellScore } from '../../../shared/progress/ranking';
import type { Game } from '../../../shared/sokoban/game';
import type { Score } from '../../../shared/sokoban/scores';
import { scoreOf } from '../../../shared/sokoban/scores';
import type { PlaySession } from '../session';

export interface ScoredSolution {
  lurd: string;
  title: string;
  score: Score;
  /** Null for one that came in the file. */
  own: Solution | null;
}

export function helpIn(origins: ReadonlySet<string | null>): Help | null {
  return HELPS.find((help) => origins.has(help)) ?? null;
}

/** The solutions of a level: the player's own, and those that came in the file. */
export class Solutions {
  readonly #session: PlaySession;
  readonly #stored: Signal<readonly Solution[]>;
  readonly #standing = signal('');
  readonly #scores = new WeakMap<object, Score>();
  readonly #own = computed((): ScoredSolution[] =>
    this.stored.map((own, index) =>
      this.#scored(own, own.name ?? t('solutionNumbered', { number: index + 1 }), own),
    ),
  );
  readonly #inFile = computed((): ScoredSolution[] =>
    this.#session.entry.solutions.map((each) =>
      this.#scored(each, each.title || t('solutionUntitled'), null),
    ),
  );

  constructor(session: PlaySession, stored: readonly Solution[]) {
    this.#session = session;
    this.#stored = signal(stored);
  }

  /** The player's own, oldest first. */
  get stored(): readonly Solution[] {
    return this.#stored.value;
  }

  /** The player's own, and then the file's. */
  get all(): ScoredSolution[] {
    return [...this.#own.value, ...this.#inFile.value];
  }

  get unaided(): ScoredSolution[] {
    return this.#own.value.filter(({ own }) => own?.help === null);
  }

  /** How the solution on the board compares with the others. */
  get standing(): string {
    return this.#standing.value;
  }

  replaceAll(solutions: readonly Solution[]): void {
    this.#stored.value = solutions;
  }

  recordCompletion(game: Game): void {
    const lurd = game.lurd();
    const score = scoreOf(game.level, lurd);
    const known = this.stored.find((solution) => solution.lurd === lurd);
    const help = known ? known.help : helpIn(game.history.origins());
    this.#session.services.log('info', t('completedLog', { score: spellScore(score) }));
    if (!known && game.history.originAt(game.moves - 1) === 'file') {
      this.#standing.value = t('solutionCameFromFile');
      return;
    }
    this.#standing.value = help ? t('solvedWithHelp', { help }) : describeStanding(score, this.unaided);
    this.keep(lurd, help);
  }

  /** `lurd` has to have been played or replayed to the end of the level. False if it is known already. */
  keep(lurd: string, help: Help | null): boolean {
    if (this.stored.some((solution) => solution.lurd === lurd)) return false;
    this.replaceAll([...this.stored, { lurd, name: null, foundAt: Date.now(), help }]);
    return true;
  }

  rename(solution: Solution, name: string | null): void {
    this.replaceAll(this.stored.map((other) => (other.lurd === solution.lurd ? { ...other, name } : other)));
  }

  /** Without an offer to bring it back. */
  discard(lurd: string): void {
    this.replaceAll(this.stored.filter((solution) => solution.lurd !== lurd));
  }

  delete(solution: Solution): void {
    const index = this.stored.indexOf(solution);
    this.discard(solution.lurd);
    this.#session.deletions.offerUndo(t('solutionDeleted'), () =>
      this.replaceAll(this.stored.filter(({ lurd }) => lurd !== solution.lurd).toSpliced(index, 0, solution)),
    );
  }

  #scored(solution: { lurd: string }, title: string, own: Solution | null): ScoredSolution {
    const score = this.#scores.get(solution) ?? scoreOf(this.#session.level, solution.lurd);
    this.#scores.set(solution, score);
    return { lurd: solution.lurd, title, score, own };
  }
}
