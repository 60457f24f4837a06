import { signal } from '@preact/signals';
import { makeLevelRange } from '../../shared/base/level-range';
import type { Drawing } from '../../shared/graphics/drawing';
import type { Booklet } from '../../shared/graphics/printout';
import type { Worksheet } from '../../shared/graphics/worksheet/plan';
import { isSolved, needMarks } from '../library/marks';
import { levelCount, levelNumber, packTitle, shownPack } from '../library/open-pack';
import { saveChanges } from '../play/stored-session';
import { desktop } from '../shell/desktop';
import { passOn } from '../shell/messages';
import { closeDialog, openDialog } from '../state/dialog';
import { log } from '../state/log';
import { pageOf, range, worksheet } from './choices';
import { isPrinting, whilePrinting } from './printing';

/** Why the last button that was pressed did nothing. */
export const failure = signal('');

export function forgetFailure(): void {
  failure.value = '';
}

function levelsFrom(first: number, most: number): number[] {
  return Array.from({ length: Math.min(most, levelCount.peek() - first + 1) }, (_, index) => first + index);
}

/** The level in play, and those after it. */
export function chooseFromHere(most: number): void {
  range.value = makeLevelRange(levelsFrom(levelNumber.peek(), most));
}

export function chooseAll(): void {
  range.value = makeLevelRange(levelsFrom(1, Infinity));
}

export async function chooseUnsolved(): Promise<void> {
  saveChanges();
  await needMarks();
  const numbers = levelsFrom(1, Infinity).filter(
    (number) => !shownPack.value?.levels[number - 1]?.problem && !isSolved(number),
  );
  if (numbers.length > 0) range.value = makeLevelRange(numbers);
  else failure.value = 'This pack has no unsolved level.';
}

async function bookletOf(sheet: Worksheet): Promise<Booklet> {
  const pages: Drawing[] = [];
  while (pages.length < sheet.pages.length) {
    // Lets the window draw between the pages.
    await scheduler.yield();
    pages.push(pageOf(sheet, pages.length));
  }
  return { heading: `${packTitle} – Worksheet`, pages };
}

/** The dialog stays open, with its choices, unless this succeeds. */
export async function sendWorksheet(request: 'print' | 'exportPdf'): Promise<void> {
  const planned = worksheet.value;
  if (!planned.ok || isPrinting.value) return;
  forgetFailure();
  const report = await whilePrinting(async () => desktop[request](await bookletOf(planned.value)));
  const isOpen = openDialog.value === 'worksheet';
  if (isOpen && !report.ok) {
    log('error', report.error);
    failure.value = report.error;
    return;
  }
  if (isOpen && report.ok && report.value) closeDialog();
  passOn(report);
}
