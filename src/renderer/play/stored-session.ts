import { batch, effect, signal } from '@preact/signals';
import type { Events } from '../../shared/app/bridge';
import { restoreTree } from '../../shared/history/stored';
import type { PackLevel } from '../../shared/packs/pack';
import { applyChanges } from '../../shared/progress/merge';
import { fromRecord, NO_PROGRESS, type Progress, toRecord } from '../../shared/progress/progress';
import { markOf } from '../../shared/progress/ranking';
import { stepsOf } from '../../shared/sokoban/direction';
import { Game } from '../../shared/sokoban/game';
import { puzzleOf } from '../../shared/sokoban/identity';
import type { Level } from '../../shared/sokoban/level';
import { setMark } from '../library/marks';
import { desktop } from '../shell/desktop';
import { type OpenLevel, openLevel } from '../state/level';
import { bookmarks, plan } from './annotations/annotations';
import { deletions } from './deletions';
import { changeGame, currentGame, setGame } from './session';
import { solutions } from './solutions/solutions';

const SAVE_DELAY = 400;

/** Why progress cannot be saved, until it can again or the player has seen enough. */
export const savingProblem = signal<string | null>(null);

/** Set while there are changes that the main process has not been sent. */
let saveTimer: number | undefined;
let lastVisit = 0;

export interface Resumed {
  open: OpenLevel;
  progress: Progress;
}

export async function loadProgress(number: number, entry: PackLevel, level: Level): Promise<Resumed> {
  const puzzle = puzzleOf(level);
  const visit = ++lastVisit;
  const record = await desktop.loadProgress(puzzle.board, visit);
  return withProgress(
    { number, visit, entry, level, puzzle },
    record ? fromRecord(record, puzzle) : NO_PROGRESS,
  );
}

export function trialOf(entry: PackLevel, level: Level): Resumed {
  return withProgress(
    { number: null, visit: 0, entry: { ...entry, solutions: [] }, level, puzzle: puzzleOf(level) },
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
  const progress = progressOn(open);
  void desktop.saveProgress(toRecord(progress, open.puzzle), open.visit);
  setMark(open.number, markOf(progress));
}

/** Shows what a sync tool or another program has added to the open level. The position stays. */
export function adoptMerged({ before, after }: Events['progressMerged']): void {
  const open = openLevel.peek();
  if (!open?.number || open.puzzle.board.join() !== after.board.join()) return;
  const record = applyChanges(after, before, toRecord(progressOn(open), open.puzzle));
  const { labels, arrows, note, ...progress } = fromRecord(record, open.puzzle);
  changeGame(() => {
    open.forward.addLines(restoreTree(progress.history.runs, stepsOf).runs);
    open.reverse.addLines(restoreTree(progress.reverseHistory.runs, stepsOf).runs);
    solutions.value = progress.solutions;
    bookmarks.value = progress.bookmarks;
    plan.value = { labels, arrows, note };
  });
}

function progressOn({ forward, reverse }: OpenLevel): Progress {
  return {
    history: forward.storeHistory(),
    reverseHistory: reverse.storeHistory(),
    isHinted: forward.isHinted,
    solutions: [...solutions.peek()],
    bookmarks: [...bookmarks.peek()],
    ...plan.peek(),
  };
}
