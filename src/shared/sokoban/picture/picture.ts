import type { Corners, Drawing, Point, Rect, Shape } from '../../graphics/drawing';
import type { Direction } from '../direction';
import { DIAGONALS, markedSquares, squaresIn, xOf, yOf } from '../grid';
import type { Level } from '../level';
import type { PositionView } from '../position';
import { boxShapes, goalShapes, type Look, playerShapes, SMALLEST_DETAILED_TILE } from './pieces';

export function cornerOf(level: Level, square: number, tile: number): Point {
  return [xOf(level, square) * tile, yOf(level, square) * tile];
}

export function drawPosition(position: PositionView, facing: Direction, look: Look): Drawing {
  const { level } = position;
  const boxes = markedSquares(position.boxes).flatMap((square) => restingBoxShapes(level, square, look));
  const player = playerShapes(look, cornerOf(level, position.player, look.tile), facing);
  const shapes = [
    ...groundShapes(level, look, { x: 0, y: 0, width: level.width, height: level.height }),
    ...boxes,
    ...player,
  ];
  return { width: level.width * look.tile, height: level.height * look.tile, shapes };
}

function restingBoxShapes(level: Level, square: number, look: Look): Shape[] {
  return boxShapes(look, cornerOf(level, square, look.tile), level.goals[square] === 1);
}

export interface GroundLook extends Look {
  /** Shades every other square more strongly, to show parity. */
  isCheckered?: boolean;
  deadSquares?: Uint8Array;
}

/** Everything that never moves, within the squares of `area`. */
export function groundShapes(level: Level, look: GroundLook, area: Rect): Shape[] {
  const goals = squaresIn(level, area, level.goals).flatMap((square) =>
    goalShapes(look, cornerOf(level, square, look.tile)),
  );
  const ornaments = ornamentsIn(level, area).flatMap(({ square, box, goal }) => {
    const corner = cornerOf(level, square, look.tile);
    return [...(goal ? goalShapes(look, corner) : []), ...(box ? boxShapes(look, corner, goal) : [])];
  });
  return [
    ...floorShapes(level, look, area),
    ...deadSquareShapes(level, look, area),
    ...wallShapes(level, look, area),
    ...goals,
    ...ornaments,
  ];
}

export function ornamentsIn(level: Level, area: Rect): Level['ornaments'] {
  return level.ornaments.filter(({ square }) => {
    const [x, y] = [xOf(level, square) - area.x, yOf(level, square) - area.y];
    return x >= 0 && y >= 0 && x < area.width && y < area.height;
  });
}

export function deadSquareShapes(
  level: Level,
  { tile, palette, deadSquares }: GroundLook,
  area: Rect,
): Shape[] {
  if (!deadSquares) return [];
  const corners = squaresIn(level, area, deadSquares).map((square) => cornerOf(level, square, tile));
  const rects = corners.map(([x, y]) => ({ x, y, width: tile, height: tile }));
  const slashes = (tile < SMALLEST_DETAILED_TILE ? [] : corners).map(([x, y]): Shape => {
    const points: Point[] = [
      [x + tile * 0.38, y + tile * 0.62],
      [x + tile * 0.62, y + tile * 0.38],
    ];
    return { kind: 'line', points, stroke: palette.deadMark, lineWidth: Math.max(1, tile * 0.03) };
  });
  return [{ kind: 'rects', rects, fill: palette.deadFloor }, ...slashes];
}

function floorShapes(level: Level, { tile, palette, isCheckered }: GroundLook, area: Rect): Shape[] {
  const plain: Rect[] = [];
  const shaded: Rect[] = [];
  for (const square of squaresIn(level, area, level.floor)) {
    const [x, y] = cornerOf(level, square, tile);
    const isShaded = (xOf(level, square) + yOf(level, square)) % 2 === 1;
    (isShaded ? shaded : plain).push({ x, y, width: tile, height: tile });
  }
  // The floor shows behind a wall's rounded corner where that corner points into the level.
  const half = Math.floor(tile / 2);
  for (const square of squaresIn(level, area, level.walls)) {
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
    { kind: 'rects', rects: shaded, fill: isCheckered ? palette.checker : palette.floorShade },
  ];
}

/** Walls join their neighbours, and show a darker lip where they end towards the viewer. */
function wallShapes(level: Level, { tile, palette }: Look, area: Rect): Shape[] {
  const { walls, stride } = level;
  const isDetailed = tile >= SMALLEST_DETAILED_TILE;
  const radius = isDetailed ? tile * 0.16 : 0;
  const lip = isDetailed ? Math.round(tile * 0.05) : 0;
  const faces: Rect[] = [];
  const lips: Rect[] = [];
  for (const square of squaresIn(level, area, walls)) {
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
