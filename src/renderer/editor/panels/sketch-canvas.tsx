import { computed, effect, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point, Shape } from '../../../shared/drawing';
import { sizeOf } from '../../../shared/editor/sketch';
import { drawSketch } from '../../../shared/editor/sketch-picture';
import { cursorShapes, warningShapes } from '../../../shared/sokoban/markers';
import { cornerOf } from '../../../shared/sokoban/picture';
import { layOut, pointAt } from '../../board/layout';
import { paint } from '../../board/paint';
import { act } from '../../commands/run';
import { checkTyping, giveKeysToBoard } from '../../focus';
import { openDialog } from '../../state/dialog';
import { palette } from '../../state/theme';
import { board, inspection } from '../draft';
import { cursor, selection, typeSymbol } from '../painting';
import { beginStroke } from '../strokes';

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
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, shapes);
  return canvas;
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
  const isForButton = event.key === ' ' && event.target !== document.body;
  if (!/^[#$.@*+ _-]$/.test(event.key) || isShortcut || isForButton || checkTyping() || openDialog.value)
    return;
  event.preventDefault();
  act(() => typeSymbol(event.key.replace(/[_-]/, ' ')));
}

export function SketchCanvas(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const stroke = useRef<((point: Point) => void) | null>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d') as CanvasRenderingContext2D;
    const observer = new ResizeObserver(([entry]) => {
      const [box] = entry?.devicePixelContentBoxSize ?? [];
      if (box) size.value = { width: box.inlineSize, height: box.blockSize };
    });
    observer.observe(context.canvas, { box: 'device-pixel-content-box' });
    const stopDrawing = effect(() => {
      Object.assign(context.canvas, size.value);
      context.translate(...layout.value.origin);
      context.drawImage(picture.value, 0, 0);
      paint(context, markers());
    });
    window.addEventListener('keydown', onKeyDown, true);
    return () => {
      observer.disconnect();
      stopDrawing();
      window.removeEventListener('keydown', onKeyDown, true);
    };
  }, []);
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point =>
    pointAt(layout.value, [offsetX * devicePixelRatio, offsetY * devicePixelRatio]).map(Math.floor) as Point;
  return (
    <canvas
      ref={canvas}
      class="board"
      role="img"
      aria-label="Board"
      onPointerDown={(event) => {
        giveKeysToBoard();
        event.currentTarget.setPointerCapture(event.pointerId);
        stroke.current =
          event.button === 0 || event.button === 2 ? beginStroke(pointOf(event), event.button === 2) : null;
      }}
      onPointerMove={(event) => stroke.current?.(pointOf(event))}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
    />
  );
}
