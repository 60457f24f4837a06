import { batch, computed, signal } from '@preact/signals';
import type { OpenedPack } from '../../shared/bridge';
import { Game } from '../../shared/sokoban/game';
import { parseLevel } from '../../shared/sokoban/level';
import { count, PRODUCT_NAME, quote } from '../../shared/words';
import { desktop } from '../desktop';
import { closeDialog } from './dialog';
import { setGame } from './game';
import { log } from './log';
import { dismissProblem, say } from './messages';
import { stopPlayback } from './playback';

export const openedPack = signal<OpenedPack | null>(null);
/** Why the current level cannot be played. */
export const levelProblem = signal<string | null>(null);

export const levelNumber = computed(() => openedPack.value?.levelNumber ?? 0);
export const levelCount = computed(() => openedPack.value?.pack.levels.length ?? 0);
export const packTitle = computed(() => openedPack.value?.pack.title ?? '');
export const levelTitle = computed(() => openedPack.value?.pack.levels[levelNumber.value - 1]?.title ?? '');

export function showPack(opened: OpenedPack): void {
  batch(() => {
    // A problem from before the first pack says why this one opened instead of another.
    if (openedPack.value) dismissProblem();
    closeDialog();
    showLevel(opened);
    const { warnings } = opened.pack;
    if (warnings.length > 0) say(`Opened with ${count(warnings.length, 'warning')}: see View > Log`);
  });
}

export function goToLevel(number: number): void {
  const opened = openedPack.value;
  if (!opened || number === opened.levelNumber) return;
  batch(() => showLevel({ ...opened, levelNumber: number }));
  void desktop.rememberLevel(number);
}

function showLevel(opened: OpenedPack): void {
  const entry = opened.pack.levels[opened.levelNumber - 1];
  if (!entry) return;
  stopPlayback();
  const level = parseLevel(entry.board);
  openedPack.value = opened;
  levelProblem.value = level.ok ? null : level.error;
  setGame(level.ok ? new Game(level.value, { maxMoves: entry.maxMoves }) : null);
  document.title = `${entry.title} – ${opened.pack.title} – ${PRODUCT_NAME}`;
  const name = `Level ${opened.levelNumber}, ${quote(entry.title)}`;
  if (level.ok) log('info', `${name}.`);
  else log('warning', `${name}, cannot be played: ${level.error}.`);
}
