import type { Terrain } from '../../../sokoban/deadlocks/dead-squares';
import { SquareSet } from '../../../sokoban/deadlocks/square-set';

/** What `PlayArea` is to pushes: the player spreads out, and every box that could be pulled vanishes. */
export class PullArea {
  readonly area: SquareSet;
  readonly #deadSquares: Uint8Array;

  constructor({ level, deadSquares }: Terrain) {
    this.area = new SquareSet(level);
    this.#deadSquares = deadSquares;
  }

  /** Afterwards, a box outside `area` can never be pulled. Squares outside `open` count as walls. */
  spread(boxes: Uint8Array, player: number, open: Uint8Array): void {
    const { area } = this;
    const { marks } = area;
    const dead = this.#deadSquares;
    area.clear();
    area.add(player);
    for (let index = 0; index < area.size; index++) {
      const square = area.at(index);
      for (let side = 0; side < 4; side++) {
        const next = area.neighbourOf(square, side);
        if (!open[next]) continue;
        if (marks[next]) {
          const beyond = 2 * next - square;
          if (boxes[beyond] && open[beyond] && !dead[next]) area.add(beyond);
        } else if (!boxes[next] || (marks[2 * square - next] && !dead[square])) area.add(next);
      }
    }
  }
}
