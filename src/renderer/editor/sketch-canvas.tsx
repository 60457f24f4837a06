import { computed, effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Point, Shape } from '../../shared/graphics/drawing';
import { sizeOf } from '../../shared/packs/editor/sketch';
import { drawSketch } from '../../shared/packs/editor/sketch-picture';
import { cursorShapes, warningShapes } from '../../shared/sokoban/picture/markers';
import { cornerOf } from '../../shared/sokoban/picture/picture';
import { makeLayer } from '../board/layer';
import { BoardCanvas, type CanvasUser, pixelOf } from '../canvas/board-canvas';
import { layOut, pointAt } from '../canvas/layout';
import { paint } from '../canvas/paint';
import { act } from '../shell/commands';
import { openDialog } from '../state/dialog';
import { boardHasKeys, checkTyping, giveKeysToBoard } from '../ui/focus';
import { palette } from '../ui/theme';
import { board, inspection } from './draft';
import { cursor, selection, typeSymbol } from './painting';
import { beginStroke } from './strokes';

/** In device pixels, round the board: room for the cursor's outline. */
const MARGIN = 4;

const size = signal({ width: 0, height: 0 });
const layout = computed(() => {
  const { width, height } = size.value;
  return layOut(
    sizeOf(board.value),
    { width: width - MARGIN, height: height - MARGIN, margin: MARGIN, ratio: devicePixelRatio },
    { zoom: 1, centre: [0, 0] },
  );
});
const look = computed(() => ({ tile: layout.value.tile, palette: palette.value }));
/** The back buffer, so that moving the cursor does not draw the board again. */
const picture = computed(() => {
  const { width, height, shapes } = drawSketch(inspection.value, look.value);
  const layer = makeLayer(width, height);
  paint(layer, shapes);
  return layer.canvas;
});

function markers(): Shape[] {
  const { tile, palette } = look.value;
  const { picture, deadBoxes } = inspection.value;
  const warnings = deadBoxes.flatMap((square) => warningShapes(look.value, cornerOf(picture, square, tile)));
  if (!selection.value)
    return [
      ...warnings,
      ...cursorShapes(look.value, [cursor.value[0] * tile, cursor.value[1] * tile], palette.pointer),
    ];
  const { x, y, width, height } = selection.value;
  const rects = [{ x: x * tile, y: y * tile, width: width * tile, height: height * tile }];
  return [
    ...warnings,
    {
      kind: 'rects',
      rects,
      fill: `${palette.pointer}26`,
      stroke: palette.pointer,
      lineWidth: 2 * devicePixelRatio,
    },
  ];
}

/** Typing a square's own symbol is the quickest way to copy a level from paper. */
function onKeyDown(event: KeyboardEvent): void {
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  const isForButton = event.key === ' ' && !boardHasKeys();
  if (!/^[#$.@*+ _-]$/.test(event.key) || isShortcut || isForButton || checkTyping() || openDialog.value)
    return;
  event.preventDefault();
  act(() => typeSymbol(event.key.replace(/[_-]/, ' ')));
}

function listenToPointer(canvas: HTMLCanvasElement): void {
  let stroke: ((point: Point) => void) | null = null;
  const pointOf = (event: MouseEvent): Point =>
    pointAt(layout.value, pixelOf(event)).map(Math.floor) as Point;
  canvas.addEventListener('pointerdown', (event) => {
    giveKeysToBoard();
    canvas.setPointerCapture(event.pointerId);
    stroke =
      event.button === 0 || event.button === 2 ? beginStroke(pointOf(event), event.button === 2) : null;
  });
  canvas.addEventListener('pointermove', (event) => stroke?.(pointOf(event)));
  canvas.addEventListener('lostpointercapture', () => (stroke = null));
}

function attach(canvas: HTMLCanvasElement): CanvasUser {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const stopDrawing = effect(() => {
    context.reset();
    context.translate(...layout.value.origin);
    context.drawImage(picture.value, 0, 0);
    paint(context, markers());
  });
  listenToPointer(canvas);
  window.addEventListener('keydown', onKeyDown, true);
  return {
    resize: (latest) => (size.value = latest),
    dispose() {
      stopDrawing();
      window.removeEventListener('keydown', onKeyDown, true);
    },
  };
}

export function SketchCanvas(): JSX.Element {
  return (
    <BoardCanvas
      help="Arrow keys move the cursor. Enter paints, or type # $ . @ or a space."
      attach={attach}
    />
  );
}
