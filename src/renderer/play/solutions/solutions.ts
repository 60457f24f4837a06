import { computed, signal } from '@preact/signals';
import { HELP_NAMES, HELPS, type Help, type Solution } from '../../../shared/progress/progress';
import { describeStanding, spellScore } from '../../../shared/progress/ranking';
import type { Game } from '../../../shared/sokoban/game';
import type { Level } from '../../../shared/sokoban/level';
import { type Score, scoreOf } from '../../../shared/sokoban/scores';
import { openLevel } from '../../state/level';
import { log } from '../../state/log';
import { offerUndo } from '../deletions';

export interface ScoredSolution {
  lurd: string;
  title: string;
  score: Score;
  /** Null for one that came in the file. */
  own: Solution | null;
}

/** The player's own, oldest first. */
export const solutions = signal<readonly Solution[]>([]);
/** How the solution on the board compares with the others. */
export const standing = signal('');

const scores = new WeakMap<object, Score>();

export const ownSolutions = computed((): ScoredSolution[] => {
  const level = openLevel.value?.level;
  return level
    ? solutions.value.map((own, index) => ({
        ...scored(level, own),
        title: own.name ?? `Solution ${index + 1}`,
        own,
      }))
    : [];
});

export const unaidedSolutions = computed(() => ownSolutions.value.filter(({ own }) => own?.help === null));

export const fileSolutions = computed((): ScoredSolution[] => {
  const open = openLevel.value;
  return (
    open?.entry.solutions.map((each) => ({
      ...scored(open.level, each),
      title: each.title || 'Solution',
      own: null,
    })) ?? []
  );
});

function scored(level: Level, solution: { lurd: string }): { lurd: string; score: Score } {
  const score = scores.get(solution) ?? scoreOf(level, solution.lurd);
  scores.set(solution, score);
  return { lurd: solution.lurd, score };
}

export function helpIn(origins: ReadonlySet<string | null>): Help | null {
  return HELPS.find((help) => origins.has(help)) ?? null;
}

export function recordCompletion(game: Game): void {
  const lurd = game.lurd();
  const score = scoreOf(game.level, lurd);
  const known = solutions.value.find((solution) => solution.lurd === lurd);
  const help = known ? known.help : helpIn(game.history.origins());
  log('info', `Completed in ${spellScore(score)} moves/pushes.`);
  if (!known && game.history.originAt(game.moves - 1) === 'file') {
    standing.value = 'This solution came from a file';
    return;
  }
  standing.value = help ? `Solved ${HELP_NAMES[help]}` : describeStanding(score, unaidedSolutions.value);
  keepSolution(lurd, help);
}

/** `lurd` has to have been played or replayed to the end of the level. */
export function keepSolution(lurd: string, help: Help | null): void {
  if (solutions.value.some((solution) => solution.lurd === lurd)) return;
  solutions.value = [...solutions.value, { lurd, name: null, foundAt: Date.now(), help }];
}

export function nameSolution(solution: Solution, name: string | null): void {
  solutions.value = solutions.value.map((other) => (other === solution ? { ...solution, name } : other));
}

export function deleteSolution(solution: Solution): void {
  const index = solutions.value.indexOf(solution);
  solutions.value = solutions.value.filter((other) => other !== solution);
  offerUndo('Solution deleted', () => {
    solutions.value = solutions.value
      .filter(({ lurd }) => lurd !== solution.lurd)
      .toSpliced(index, 0, solution);
  });
}
