import { batch, computed, signal } from '@preact/signals';
import type { Point } from '../../../shared/graphics/drawing';
import { surveyTerrain } from '../../../shared/sokoban/deadlocks/dead-squares';
import { type Orientation, UPRIGHT } from '../../../shared/sokoban/orientation';
import { orientLevel } from '../../../shared/sokoban/oriented-level';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import { type Camera, centreOf, layOut, limitZoom, pointAt, shiftToShow } from '../../canvas/layout';
import { preferences } from '../../shell/preferences';
import { openLevel } from '../../state/level';
import { currentGame } from '../session';

const WHOLE_BOARD: Camera = { zoom: 1, centre: [0, 0] };
/** In CSS pixels. */
const RULER = 20;

export const orientation = signal(UPRIGHT);
export const camera = signal(WHOLE_BOARD);
/** In device pixels, of which a CSS pixel has `ratio`. */
export const canvasSize = signal({ width: 0, height: 0, ratio: 1 });
/** The view keeps the player in sight, except from a pan by hand until the next move. */
export const isFollowing = signal(true);

export const shownLevel = computed(
  () => openLevel.value && orientLevel(openLevel.value.level, orientation.value),
);

const shadesDeadSquares = computed(() => preferences.value.deadSquares && !currentGame()?.isReverse);
/** By square as shown. Undefined unless they are to be shaded. */
export const deadSquares = computed(() =>
  shadesDeadSquares.value && shownLevel.value ? surveyTerrain(shownLevel.value.level).deadSquares : undefined,
);

export const layout = computed(() => {
  const margin = preferences.value.coordinates ? Math.round(RULER * canvasSize.value.ratio) : 0;
  return shownLevel.value && layOut(shownLevel.value.level, { ...canvasSize.value, margin }, camera.value);
});

openLevel.subscribe(() => turnView(UPRIGHT));

export function turnView(turned: Orientation): void {
  batch(() => {
    orientation.value = turned;
    fitBoard();
  });
}

export function fitBoard(): void {
  camera.value = WHOLE_BOARD;
}

/** The square under `pixel` stays there. Without one, the view goes to the player. */
export function zoomBy(factor: number, pixel?: Point): void {
  const before = layout.value;
  if (!before) return;
  batch(() => {
    camera.value = { zoom: limitZoom(before, camera.value.zoom * factor), centre: centreOf(before) };
    isFollowing.value = true;
    const after = layout.value;
    if (!pixel || !after) return;
    const [[x, y], [movedX, movedY]] = [pointAt(before, pixel), pointAt(after, pixel)];
    panBy([(movedX - x) * after.tile, (movedY - y) * after.tile]);
    isFollowing.value = false;
  });
}

/** The last of the squares counts most. The view then stays until the next move. */
export function bringIntoView(squares: readonly number[]): void {
  isFollowing.value = false;
  for (const square of squares) {
    const [now, shown] = [layout.value, shownLevel.value];
    if (now && shown)
      panBy(shiftToShow(now, cornerOf(shown.level, shown.shownAt[square] as number, now.tile)));
  }
}

/** Shifts the board by so many device pixels. */
export function panBy([dx, dy]: Point): void {
  const now = layout.value;
  if (!now || (dx === 0 && dy === 0)) return;
  const [x, y] = centreOf(now);
  camera.value = { zoom: camera.value.zoom, centre: [x - dx / now.tile, y - dy / now.tile] };
}
