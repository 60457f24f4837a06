import { computed, signal } from '@preact/signals';

/** Something that unfolds move by move, such as a paste. */
export interface Playback {
  /** The moves of one click: the next input finishes them rather than cutting them short. */
  isBrief?: boolean;
  /** Milliseconds a move; 0 is all at once. */
  delay(): number;
  /** Makes up to `count` moves, and says whether any are left. */
  advance(count: number): boolean;
  /** Called once, however it ends. */
  end?(): void;
}

/** There is one at most, and nothing is queued: each move is made only when its time comes. */
const running = signal<Playback | null>(null);
let timer: number | undefined;

export const isUnfolding = computed(() => running.value !== null);
export const isPlayingBack = computed(() => running.value !== null && !running.value.isBrief);

export function startPlayback(playback: Playback): void {
  stopPlayback();
  running.value = playback;
  tick(playback, performance.now());
}

export function stopPlayback(): void {
  const playback = running.value;
  clearTimeout(timer);
  running.value = null;
  playback?.end?.();
}

export function finishBriefPlayback(): void {
  if (running.value?.isBrief) finishPlayback();
}

export function finishPlayback(): void {
  running.value?.advance(Number.POSITIVE_INFINITY);
  stopPlayback();
}

/** Timers run late, in a hidden window very late, so each tick makes all the moves that are due. */
function tick(playback: Playback, dueAt: number): void {
  const delay = playback.delay();
  const due =
    delay === 0 ? Number.POSITIVE_INFINITY : 1 + Math.max(0, Math.floor((performance.now() - dueAt) / delay));
  if (!playback.advance(due)) {
    stopPlayback();
    return;
  }
  const nextAt = dueAt + due * delay;
  timer = setTimeout(() => tick(playback, nextAt), nextAt - performance.now());
}
