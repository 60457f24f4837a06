import type { Corners, Drawing, Point, Rect, Shape } from '../drawing';
import type { Direction } from './direction';
import { markedSquares, xOf, yOf } from './grid';
import type { Level } from './level';
import { boxShapes, goalShapes, type Look, playerShapes, SMALLEST_DETAILED_TILE } from './pieces';
import type { PositionView } from './position';

const DIAGONALS: Point[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export function cornerOf(level: Level, square: number, tile: number): Point {
  return [xOf(level, square) * tile, yOf(level, square) * tile];
}

export function drawPosition(position: PositionView, facing: Direction, look: Look): Drawing {
  const { level } = position;
  const boxes = markedSquares(position.boxes).flatMap((square) => restingBoxShapes(level, square, look));
  const player = playerShapes(look, cornerOf(level, position.player, look.tile), facing);
  const shapes = [...groundShapes(level, look), ...boxes, ...player];
  return { width: level.width * look.tile, height: level.height * look.tile, shapes };
}

export function restingBoxShapes(level: Level, square: number, look: Look): Shape[] {
  return boxShapes(look, cornerOf(level, square, look.tile), level.goals[square] === 1);
}

/** Everything that never moves. */
export function groundShapes(level: Level, look: Look): Shape[] {
  const goals = markedSquares(level.goals).flatMap((square) =>
    goalShapes(look, cornerOf(level, square, look.tile)),
  );
  const ornaments = level.ornaments.flatMap(({ square, box, goal }) => {
    const corner = cornerOf(level, square, look.tile);
    return [...(goal ? goalShapes(look, corner) : []), ...(box ? boxShapes(look, corner, goal) : [])];
  });
  return [...floorShapes(level, look), ...wallShapes(level, look), ...goals, ...ornaments];
}

function floorShapes(level: Level, { tile, palette }: Look): Shape[] {
  const plain: Rect[] = [];
  const shaded: Rect[] = [];
  for (const square of markedSquares(level.floor)) {
    const [x, y] = cornerOf(level, square, tile);
    const isShaded = (xOf(level, square) + yOf(level, square)) % 2 === 1;
    (isShaded ? shaded : plain).push({ x, y, width: tile, height: tile });
  }
  // The floor shows behind a wall's rounded corner where that corner points into the level.
  const half = Math.floor(tile / 2);
  for (const square of markedSquares(level.walls)) {
    const [x, y] = cornerOf(level, square, tile);
    for (const [dx, dy] of DIAGONALS) {
      if (!level.floor[square + dx] || !level.floor[square + dy * level.stride]) continue;
      plain.push({
        x: dx < 0 ? x : x + tile - half,
        y: dy < 0 ? y : y + tile - half,
        width: half,
        height: half,
      });
    }
  }
  return [
    { kind: 'rects', rects: plain, fill: palette.floor },
    { kind: 'rects', rects: shaded, fill: palette.floorShade },
  ];
}

/** Walls join their neighbours, and show a darker lip where they end towards the viewer. */
function wallShapes(level: Level, { tile, palette }: Look): Shape[] {
  const { walls, stride } = level;
  const isDetailed = tile >= SMALLEST_DETAILED_TILE;
  const radius = isDetailed ? tile * 0.16 : 0;
  const lip = isDetailed ? Math.round(tile * 0.05) : 0;
  const faces: Rect[] = [];
  const lips: Rect[] = [];
  for (const square of markedSquares(walls)) {
    const [x, y] = cornerOf(level, square, tile);
    const corners = DIAGONALS.map(([dx, dy]) =>
      walls[square + dx] || walls[square + dy * stride] ? 0 : radius,
    ) as Corners;
    const hasLip = lip > 0 && !walls[square + stride];
    faces.push({ x, y, width: tile, height: hasLip ? tile - lip : tile, corners });
    if (hasLip) {
      const height = Math.floor(tile / 2);
      lips.push({ x, y: y + tile - height, width: tile, height, corners: [0, 0, corners[2], corners[3]] });
    }
  }
  return [
    { kind: 'rects', rects: lips, fill: palette.wallEdge },
    { kind: 'rects', rects: faces, fill: palette.wall },
  ];
}
