import type { Drawing, Shape } from '../../graphics/drawing';
import { markedSquares } from '../../sokoban/grid';
import { cornerOf, groundShapes } from '../../sokoban/picture/picture';
import { boxShapes, type Look, playerShapes, SMALLEST_DETAILED_TILE } from '../../sokoban/picture/pieces';
import type { Inspection } from './inspect';

/** A board that need not be playable, on a grid that shows how far it reaches. */
export function drawSketch({ picture, players }: Inspection, look: Look): Drawing {
  const { tile, palette } = look;
  const [width, height] = [picture.width * tile, picture.height * tile];
  const every = (squares: number): number[] =>
    tile < SMALLEST_DETAILED_TILE ? [0, squares] : Array.from({ length: squares + 1 }, (_, index) => index);
  const lines = [
    ...every(picture.width).map((column) => ({
      x: Math.min(column * tile, width - 1),
      y: 0,
      width: 1,
      height,
    })),
    ...every(picture.height).map((row) => ({ x: 0, y: Math.min(row * tile, height - 1), width, height: 1 })),
  ];
  const cornerAt = (square: number): [number, number] => cornerOf(picture, square, tile);
  const shapes: Shape[] = [
    { kind: 'rects', rects: lines, fill: palette.deadMark },
    ...groundShapes(picture, look, { x: 0, y: 0, width: picture.width, height: picture.height }),
    ...markedSquares(picture.boxes).flatMap((square) =>
      boxShapes(look, cornerAt(square), picture.goals[square] === 1),
    ),
    ...players.flatMap((square) => playerShapes(look, cornerAt(square), 'u')),
  ];
  return { width, height, shapes };
}
