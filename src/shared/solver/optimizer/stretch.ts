import type { Terrain } from '../../sokoban/deadlocks/dead-squares';
import { isPush, type Step, vectorOf } from '../../sokoban/direction';
import { neighbourOffsets } from '../../sokoban/grid';
import type { PositionView } from '../../sokoban/position';
import { Cells, NO_CELL } from '../optimal/cells';
import type { Route } from '../optimal/search';

/** On a larger floor, a stretch is searched only on the squares nearest to it. */
const MOST_CELLS = 1200;
const MOST_TRODDEN = 600;

/** A part of a solution that ends with a push, as a puzzle of its own. */
export interface Stretch extends Route {
  readonly lurd: string;
  /** In cells. */
  readonly pushes: readonly (readonly [from: number, to: number])[];
}

/** The first `mostPushes` of `rest`, which solves the level from `start`; fewer if they range too far. */
export function takeStretch(
  terrain: Terrain,
  start: PositionView,
  rest: string,
  mostPushes: number,
): Stretch {
  const position = start.clone();
  const trodden = new Set([position.player]);
  const pushes: [number, number][] = [];
  let length = 0;
  while (length < rest.length) {
    const step = rest[length++] as Step;
    const [dx, dy] = vectorOf(step);
    position.tryMove(dx, dy);
    trodden.add(position.player);
    if (!isPush(step)) continue;
    const to = position.player + dx + dy * start.level.stride;
    trodden.add(to);
    if (pushes.push([position.player, to]) >= mostPushes || trodden.size > MOST_TRODDEN) break;
  }
  const cells = new Cells(terrain, surround(terrain, trodden));
  return {
    cells,
    start: { boxes: cells.select(start.boxes), player: cells.cellAt(start.player) },
    end: {
      boxes: cells.select(position.boxes),
      player: length === rest.length ? NO_CELL : cells.cellAt(position.player),
    },
    needsPush: length === rest.length && start.pushes === 0,
    lurd: rest.slice(0, length),
    pushes: pushes.map(([from, to]) => [cells.cellAt(from), cells.cellAt(to)]),
  };
}

function surround({ level }: Terrain, trodden: ReadonlySet<number>): number[] {
  const offsets = neighbourOffsets(level);
  const most = Math.max(MOST_CELLS, trodden.size * 2);
  const squares = new Set(trodden);
  for (const square of squares) {
    if (squares.size >= most) break;
    for (const offset of offsets) if (level.floor[square + offset]) squares.add(square + offset);
  }
  return [...squares].sort((a, b) => a - b);
}
