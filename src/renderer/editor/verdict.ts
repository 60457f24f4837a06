import { computed, effect, signal } from '@preact/signals';
import { count } from '../../shared/base/words';
import { fromRecord } from '../../shared/progress/progress';
import { puzzleOf } from '../../shared/sokoban/identity';
import type { Level } from '../../shared/sokoban/level';
import { solutionOf } from '../../shared/sokoban/scores';
import type { SearchOutcome } from '../../shared/solver/hints/search';
import { searchQuickly } from '../analysis/client';
import { startSearch } from '../analysis/long-search';
import { desktop } from '../shell/desktop';
import { confirm } from '../shell/messages';
import { board, edited, editLevel, inspection } from './draft';

const PAUSE = 250;
const QUICK_SECONDS = 0.15;
const SECONDS = 10;

export interface Verdict {
  /** The shortest solution known. */
  best: string | null;
  isProved: boolean;
  isUnsolvable: boolean;
  isSearching: boolean;
}

/** On the board as it is drawn. Null while that cannot be played. */
export const verdict = signal<Verdict | null>(null);

export const verdictText = computed((): string => {
  if (!verdict.value) return '';
  const { best, isProved, isUnsolvable, isSearching } = verdict.value;
  if (best)
    return `Solvable in ${count(best.length, 'move')}${isProved ? ', the fewest possible' : isSearching ? ', looking for fewer' : ''}`;
  return isUnsolvable
    ? 'Unsolvable'
    : isSearching
      ? 'Looking for a solution…'
      : 'Not known whether it can be solved';
});

/** Takes a solution from anywhere, if it solves the board and is the shortest yet. */
export function offerSolution(letters: string): void {
  const { level } = inspection.peek();
  const known = verdict.peek();
  const best = level && solutionOf(level, letters);
  if (known && best && best.length < (known.best?.length ?? Number.POSITIVE_INFINITY))
    verdict.value = { ...known, best };
}

export function setMaxMovesToBest(): void {
  const { best, isProved } = verdict.value ?? {};
  if (!best) return;
  editLevel({ maxMoves: best.length });
  confirm(
    `MaxMoves is ${best.length}, ${isProved ? 'which is proved optimal' : 'the best known, not proved optimal'}`,
  );
}

/** Solves in the background after each edit. Returns what stops that. */
export function watchBoard(): () => void {
  return effect(() => {
    const { level } = inspection.value;
    verdict.value = level && { best: null, isProved: false, isUnsolvable: false, isSearching: true };
    if (!level) return undefined;
    const outdated = new AbortController();
    const timer = setTimeout(() => void investigate(level, outdated.signal), PAUSE);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  });
}

async function investigate(level: Level, outdated: AbortSignal): Promise<void> {
  const puzzle = puzzleOf(level);
  const record = await desktop.loadProgress(puzzle.board);
  const quick = await searchQuickly(level, {
    task: 'solve',
    lurd: '',
    seconds: QUICK_SECONDS,
    goodEnough: 0,
  });
  if (outdated.aborted) return;
  for (const { lurd } of [...edited.value.solutions, ...(record ? fromRecord(record, puzzle).solutions : [])])
    offerSolution(lurd);
  if (quick?.solution) offerSolution(quick.solution);
  if (quick?.proved || quick?.status === 'unsolvable') return conclude(quick);
  const lurd = verdict.value?.best;
  const request = lurd
    ? ({ task: 'optimize', lurd, by: 'moves' } as const)
    : ({ task: 'solve', lurd: '', goodEnough: 0 } as const);
  const cancel = startSearch(
    { board: board.value, level },
    { ...request, seconds: SECONDS },
    {
      onUpdate: (update) => 'solution' in update && offerSolution(update.solution),
      onEnd: (outcome) => conclude(outcome.ok ? outcome.value : null),
    },
  );
  outdated.addEventListener('abort', cancel);
}

function conclude(outcome: SearchOutcome | null): void {
  if (outcome?.solution) offerSolution(outcome.solution);
  const best = verdict.value?.best ?? null;
  verdict.value = {
    best,
    isProved: outcome?.proved === true,
    isUnsolvable: outcome?.status === 'unsolvable',
    isSearching: false,
  };
}
