import type { Point } from '../../../shared/graphics/drawing';
import { squareAt } from '../../../shared/sokoban/grid';
import { pixelOf } from '../../canvas/board-canvas';
import { pointAt } from '../../canvas/layout';
import { act, runCommand } from '../../shell/commands';
import { cursor, draftArrow, dragTarget, selection } from '../../state/selection';
import { giveKeysToBoard } from '../../ui/focus';
import { askForLabel, finishArrow } from '../annotations/feature';
import { currentGame } from '../session';
import { redo, undo } from './moves';
import { clickSquare, dropBox, selectBox } from './pointing';
import { camera, isFollowing, layout, panBy, shownLevel, zoomBy } from './view';

/** What a pressed button does until it is let go. */
interface Gesture {
  move?(pixel: Point): void;
  end?(pixel: Point): void;
}

const BUTTONS = { left: 0, middle: 1, right: 2, back: 3, forward: 4 };
/** In CSS pixels: a click that wobbles less than this is not a drag. */
const WOBBLE = 5;
/** What a touchpad has to scroll for one step; any notch of a wheel is more. */
const SCROLL_PER_STEP = 40;
const ZOOM_PER_SCROLL = 1.002;

export function listenToPointer(canvas: HTMLCanvasElement): void {
  let gesture: Gesture | null = null;
  let scrolled = 0;

  canvas.addEventListener('pointerdown', (event) => {
    giveKeysToBoard();
    cursor.value = null;
    canvas.setPointerCapture(event.pointerId);
    gesture = beginGesture(event.button, pixelOf(event));
  });
  canvas.addEventListener('pointermove', (event) => gesture?.move?.(pixelOf(event)));
  canvas.addEventListener('pointerup', (event) => gesture?.end?.(pixelOf(event)));
  canvas.addEventListener('lostpointercapture', () => {
    gesture = null;
    dragTarget.value = null;
    draftArrow.value = null;
  });
  canvas.addEventListener('wheel', (event) => {
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) return zoomBy(ZOOM_PER_SCROLL ** -event.deltaY, pixelOf(event));
    // With Shift, the wheel's turn arrives as sideways.
    scrolled += event.deltaY || (event.shiftKey ? event.deltaX : 0);
    if (Math.abs(scrolled) < SCROLL_PER_STEP) return;
    const travel = scrolled < 0 ? undo : redo;
    scrolled = 0;
    act(() => travel(event.shiftKey ? 'push' : 'step'));
  });
}

function squareUnder(pixel: Point): number | null {
  if (!layout.value || !shownLevel.value) return null;
  const { level, realAt } = shownLevel.value;
  const [x, y] = pointAt(layout.value, pixel).map(Math.floor) as Point;
  return x >= 0 && y >= 0 && x < level.width && y < level.height
    ? (realAt[squareAt(level, x, y)] ?? null)
    : null;
}

function beginGesture(button: number, pixel: Point): Gesture | null {
  const square = squareUnder(pixel);
  if (button === BUTTONS.back || button === BUTTONS.forward)
    runCommand(button === BUTTONS.back ? 'undoAction' : 'redoAction');
  if (button === BUTTONS.middle) return pan(pixel);
  if (button === BUTTONS.right) return square === null ? null : annotate(square);
  if (button !== BUTTONS.left) return null;
  // The box may be where a walk that is still being shown will leave it.
  act(() => {});
  if (square !== null && currentGame()?.position.boxes[square]) return dragBox(square);
  return pan(pixel, () => act(() => clickSquare(square)));
}

function pan(start: Point, onClick?: () => void): Gesture {
  let last = start;
  let isDragging = false;
  return {
    move(pixel) {
      isDragging ||=
        camera.value.zoom > 1 &&
        Math.hypot(pixel[0] - start[0], pixel[1] - start[1]) > WOBBLE * devicePixelRatio;
      if (!isDragging) return;
      isFollowing.value = false;
      panBy([pixel[0] - last[0], pixel[1] - last[1]]);
      last = pixel;
    },
    end: () => isDragging || onClick?.(),
  };
}

function dragBox(box: number): Gesture {
  const wasSelected = selection.value?.box === box;
  if (!wasSelected) act(() => selectBox(box));
  return {
    move(pixel) {
      const square = squareUnder(pixel);
      dragTarget.value =
        square !== null && square !== box && selection.value?.search.reachable[square] ? square : null;
    },
    end(pixel) {
      const square = squareUnder(pixel);
      if (square !== box || wasSelected) act(() => dropBox(square));
    },
  };
}

function annotate(from: number): Gesture {
  return {
    move(pixel) {
      draftArrow.value = { from, to: squareUnder(pixel) ?? from };
    },
    end: (pixel) => (squareUnder(pixel) === from ? askForLabel(from) : finishArrow()),
  };
}
