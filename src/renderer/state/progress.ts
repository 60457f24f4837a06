import { batch, effect, signal } from '@preact/signals';
import { markOf } from '../../shared/progress/mark';
import { fromRecord, toRecord } from '../../shared/progress/orient-progress';
import { NO_PROGRESS, type Progress } from '../../shared/progress/progress';
import { Game } from '../../shared/sokoban/game';
import { puzzleOf } from '../../shared/sokoban/identity';
import type { Level } from '../../shared/sokoban/level';
import type { PackLevel } from '../../shared/sokoban/pack';
import { desktop } from '../desktop';
import { deletions } from './deletion';
import { currentGame, setGame } from './game';
import { type OpenLevel, openLevel } from './level';
import { setMark } from './marks';
import { bookmarks, plan } from './plan';
import { solutions } from './solutions';

const SAVE_DELAY = 400;

/** Why progress cannot be saved, until it can again or the player has seen enough. */
export const savingProblem = signal<string | null>(null);

/** Set while there are changes that the main process has not been sent. */
let saveTimer: number | undefined;

export interface Resumed {
  open: OpenLevel;
  progress: Progress;
}

export async function loadProgress(number: number, entry: PackLevel, level: Level): Promise<Resumed> {
  const puzzle = puzzleOf(level);
  const record = await desktop.loadProgress(puzzle.board);
  return withProgress({ number, entry, level, puzzle }, record ? fromRecord(record, puzzle) : NO_PROGRESS);
}

export function trialOf(entry: PackLevel, level: Level): Resumed {
  return withProgress(
    { number: null, entry: { ...entry, solutions: [] }, level, puzzle: puzzleOf(level) },
    NO_PROGRESS,
  );
}

function withProgress(open: Omit<OpenLevel, 'forward' | 'reverse'>, progress: Progress): Resumed {
  const forward = new Game(open.level, { maxMoves: open.entry.maxMoves, history: progress.history });
  const reverse = new Game(open.level, { isReverse: true, history: progress.reverseHistory });
  forward.isHinted = progress.isHinted && !forward.isCompleted;
  if (forward.isCompleted) forward.goTo(0);
  return { open: { ...open, forward, reverse }, progress };
}

export function resume(resumed: Resumed | null): void {
  saveChanges();
  const { labels, arrows, note, ...progress } = resumed?.progress ?? NO_PROGRESS;
  batch(() => {
    openLevel.value = resumed?.open ?? null;
    solutions.value = progress.solutions;
    bookmarks.value = progress.bookmarks;
    plan.value = { labels, arrows, note };
    deletions.value = [];
    setGame(resumed?.open.forward ?? null);
  });
}

export function saveOnEveryChange(): void {
  let watchedLevel: OpenLevel | null = null;
  effect(() => {
    void [currentGame(), solutions.value, bookmarks.value, plan.value];
    // Opening a level is no change to it.
    if (openLevel.value === watchedLevel) saveTimer ??= setTimeout(saveChanges, SAVE_DELAY);
    watchedLevel = openLevel.value;
  });
  window.addEventListener('beforeunload', saveChanges);
}

export function saveChanges(): void {
  const open = openLevel.peek();
  const hasChanges = saveTimer !== undefined;
  clearTimeout(saveTimer);
  saveTimer = undefined;
  if (!open?.number || !hasChanges) return;
  const progress: Progress = {
    history: open.forward.storeHistory(),
    reverseHistory: open.reverse.storeHistory(),
    isHinted: open.forward.isHinted,
    solutions: [...solutions.peek()],
    bookmarks: [...bookmarks.peek()],
    ...plan.peek(),
  };
  void desktop.saveProgress(toRecord(progress, open.puzzle));
  setMark(open.number, markOf(progress));
}
