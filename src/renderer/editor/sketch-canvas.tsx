import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Point, Shape } from '../../shared/graphics/drawing';
import { t } from '../../shared/messages/text';
import { drawSketch } from '../../shared/packs/editor/inspect';
import { sizeOf } from '../../shared/packs/editor/sketch';
import { cornerOf } from '../../shared/sokoban/picture/picture';
import type { Look } from '../../shared/sokoban/picture/pieces';
import { cursorShapes, warningShapes } from '../../shared/sokoban/picture/pieces';
import type { CanvasUser } from '../canvas/board-canvas';
import { BoardCanvas, pixelOf } from '../canvas/board-canvas';
import { layOut, pointAt } from '../canvas/layout';
import { layerWith, paint } from '../canvas/paint';
import { act } from '../shell/commands';
import { openDialog } from '../shell/dialog';
import { say } from '../shell/messages';
import type { Scope } from '../shell/scope';
import { directionKeysOf, shortcutOf } from '../shell/shortcuts';
import { boardHasKeys, checkTyping, giveKeysToBoard } from '../ui/focus';
import { palette } from '../ui/theme';
import type { Painting } from './painting';
import type { EditorSession } from './session';

/** In device pixels, round the board: room for the cursor's outline. */
const MARGIN = 4;

export function SketchCanvas({ session }: { session: EditorSession }): JSX.Element {
  return (
    <BoardCanvas
      help={t('editorBoardHelp', {
        arrows: directionKeysOf('move')[0] ?? '',
        paint: shortcutOf('useCursor'),
      })}
      subject={session}
      attach={(canvas, scope) => attach(canvas, scope, session)}
    />
  );
}

function attach(canvas: HTMLCanvasElement, scope: Scope, session: EditorSession): CanvasUser {
  const { pack, painting } = session;
  const size = signal({ width: 0, height: 0 });
  const layout = computed(() => {
    const { width, height } = size.value;
    const room = { width: width - MARGIN, height: height - MARGIN, margin: MARGIN, ratio: devicePixelRatio };
    return layOut(sizeOf(pack.board), room, { zoom: 1, centre: [0, 0] });
  });
  const look = computed(() => ({ tile: layout.value.tile, palette: palette.value }));
  // So that moving the cursor does not draw the board again.
  const backBuffer = computed(() => layerWith(drawSketch(pack.inspection, look.value)).canvas);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  scope.watch(() => {
    context.reset();
    context.translate(...layout.value.origin);
    context.drawImage(backBuffer.value, 0, 0);
    paint(context, markers(session, look.value));
  });
  listenToStrokes(
    canvas,
    scope,
    painting,
    (event) => pointAt(layout.value, pixelOf(event)).map(Math.floor) as Point,
  );
  window.addEventListener('keydown', (event) => takeSymbol(event, painting), {
    capture: true,
    signal: scope.signal,
  });
  return { resize: (latest) => (size.value = latest) };
}

function markers({ pack, painting: { cursor, selection } }: EditorSession, look: Look): Shape[] {
  const { tile, palette } = look;
  const { picture, deadBoxes } = pack.inspection;
  const warnings = deadBoxes.flatMap((square) => warningShapes(look, cornerOf(picture, square, tile)));
  if (!selection)
    return [...warnings, ...cursorShapes(look, [cursor[0] * tile, cursor[1] * tile], palette.pointer)];
  const { x, y, width, height } = selection;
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
function takeSymbol(event: KeyboardEvent, painting: Painting): void {
  const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
  const isForButton = event.key === ' ' && !boardHasKeys();
  if (!/^[#$.@*+ _-]$/.test(event.key) || isShortcut || isForButton || checkTyping() || openDialog.value)
    return;
  event.preventDefault();

  act(() => painting.typeSymbol(event.key.replace(/[_-]/, ' ')));
}

function listenToStrokes(
  canvas: HTMLCanvasElement,
  { signal }: Scope,
  painting: Painting,
  pointOf: (event: MouseEvent) => Point,
): void {
  let stroke: ((point: Point) => void) | null = null;
  const press = (event: PointerEvent): void => {
    giveKeysToBoard();
    canvas.setPointerCapture(event.pointerId);
    stroke =
      event.button === 0 || event.button === 2
        ? painting.beginStroke(pointOf(event), event.button === 2)
        : null;
    if (stroke) say('');
  };
  canvas.addEventListener('pointerdown', press, { signal });
  canvas.addEventListener('pointermove', (event) => stroke?.(pointOf(event)), { signal });
  canvas.addEventListener('lostpointercapture', () => (stroke = null), { signal });
}
