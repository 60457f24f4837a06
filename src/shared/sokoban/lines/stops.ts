import type { HistoryView } from '../../history/history';
import { isPush, type Step } from '../direction';

/** How far one undo or redo goes. */
export type Stride = 'step' | 'push' | 'action';

function isStop(history: HistoryView<Step>, moves: number, stride: Stride): boolean {
  if (stride === 'action') return history.beginsActionAt(moves);
  return stride === 'step' || isPush(history.moveAt(moves - 1) as Step);
}

/** Undoing a push also undoes the walks before and after it. */
export function previousStop(history: HistoryView<Step>, stride: Stride): number {
  let moves = history.depth;
  if (stride === 'push') while (moves > 0 && !isStop(history, moves, stride)) moves--;
  do moves--;
  while (moves > 0 && !isStop(history, moves, stride));
  return Math.max(0, moves);
}

export function nextStop(history: HistoryView<Step>, stride: Stride): number {
  let moves = history.depth + 1;
  while (moves < history.length && !isStop(history, moves, stride)) moves++;
  return Math.min(moves, history.length);
}
