import type { Point, Rect, Shape } from '../../../shared/graphics/drawing';
import type { Game } from '../../../shared/sokoban/game';
import { squareAt, squaresIn } from '../../../shared/sokoban/grid';
import type { OrientedLevel } from '../../../shared/sokoban/oriented-level';
import {
  arrowShapes,
  cursorShapes,
  dotShapes,
  homeShape,
  type Look,
  labelShapes,
  ringShape,
  SMALLEST_DETAILED_TILE,
  warningShapes,
} from '../../../shared/sokoban/picture/markers';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import { type Look, SMALLEST_DETAILED_TILE } from '../../../shared/sokoban/picture/pieces';
import { hint } from '../../state/hint';
import { cursor, draftArrow, dragTarget, selection } from '../../state/selection';
import { plan } from '../annotations/annotations';
import { deadlock } from '../deadlocks/deadlocks';

/** Reading it subscribes to everything that `overlayShapes` shows. */
export function watchOverlays(): unknown {
  return [
    deadlock.value,
    hint.value,
    plan.value,
    selection.value,
    dragTarget.value,
    cursor.value,
    draftArrow.value,
  ];
}

/** What lies over the pieces, within the squares of `view`. */
export function overlayShapes(
  game: Game,
  { level, shownAt, realAt }: OrientedLevel,
  look: Look,
  view: Rect,
): Shape[] {
  const { boxes, player } = game.position;
  const cornerAt = (square: number): Point => cornerOf(level, shownAt[square] as number, look.tile);
  const cornerAtPoint = ([x, y]: Point): Point => cornerAt(squareAt(game.level, x, y));
  const inView = (marks: Uint8Array): number[] =>
    squaresIn(level, view, marks).map((shown) => realAt[shown] as number);
  // A marking on a wall or an ornament may be off the edge of another file's copy of the level.
  const isOnBoard = ([x, y]: Point): boolean =>
    x >= 0 && y >= 0 && x < game.level.width && y < game.level.height;
  const layers: Shape[][] = [];

  if (game.isReverse && look.tile >= SMALLEST_DETAILED_TILE) {
    const vacant = inView(level.boxes).filter((square) => !boxes[square] && square !== player);
    layers.push(vacant.map((square) => homeShape(look, cornerAt(square))));
  }
  for (const square of deadlock.value?.boxes ?? [])
    if (boxes[square]) layers.push(warningShapes(look, cornerAt(square)));
  for (const { from, to } of plan.value.arrows.filter(({ from, to }) => isOnBoard(from) && isOnBoard(to)))
    layers.push(arrowShapes(look, cornerAtPoint(from), cornerAtPoint(to)));
  if (hint.value && 'nudge' in hint.value) {
    const { box, target } = hint.value.nudge;
    layers.push([ringShape(look, cornerAt(box), look.palette.hint)]);
    if (hint.value.stage === 'target')
      layers.push(arrowShapes(look, cornerAt(box), cornerAt(target), look.palette.hint));
  }
  if (draftArrow.value) {
    const { from, to } = draftArrow.value;
    layers.push(
      from === to
        ? [ringShape(look, cornerAt(from), look.palette.plan)]
        : arrowShapes(look, cornerAt(from), cornerAt(to)),
    );
  }
  if (selection.value) {
    const { box, search } = selection.value;
    const targets = inView(level.floor).filter((square) => search.reachable[square] && square !== box);
    layers.push(dotShapes(look, targets.map(cornerAt)), [
      ringShape(look, cornerAt(box), look.palette.pointer),
    ]);
  }
  if (dragTarget.value !== null)
    layers.push([ringShape(look, cornerAt(dragTarget.value), look.palette.pointer)]);
  for (const { at, text } of plan.value.labels.filter(({ at }) => isOnBoard(at)))
    layers.push(labelShapes(look, cornerAtPoint(at), text));
  if (cursor.value !== null) layers.push(cursorShapes(look, cornerAt(cursor.value)));
  return layers.flat();
}
