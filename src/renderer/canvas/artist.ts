import type { Point, Rect } from '../../shared/graphics/drawing';
import type { Direction } from '../../shared/sokoban/direction';
import type { Level } from '../../shared/sokoban/level';
import { type GroundLook, groundShapes } from '../../shared/sokoban/picture/picture';
import { boxShapes, playerShapes } from '../../shared/sokoban/picture/pieces';
import { type Context, makeLayer, paint } from './paint';

/** Draws the parts of a board at one size: in shapes, or from a skin. */
export interface Artist {
  /** False if the pieces carry their ground with them. */
  canSlide: boolean;
  /** Everything that never moves, within the squares of `area`. */
  ground(context: Context, level: Level, area: Rect): void;
  box(context: Context, corner: Point, isHome: boolean): void;
  player(context: Context, corner: Point, facing: Direction, isOnGoal: boolean): void;
}

export function shapeArtist(look: GroundLook): Artist {
  const [box, homeBox] = [makeLayer(look.tile), makeLayer(look.tile)];
  paint(box, boxShapes(look, [0, 0], false));
  paint(homeBox, boxShapes(look, [0, 0], true));
  return {
    canSlide: true,
    ground: (context, level, area) => paint(context, groundShapes(level, look, area)),
    box: (context, corner, isHome) => context.drawImage((isHome ? homeBox : box).canvas, ...corner),
    player: (context, corner, facing) => paint(context, playerShapes(look, corner, facing)),
  };
}
