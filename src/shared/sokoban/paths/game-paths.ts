import type { Step } from '../direction';
import type { Game } from '../game';
import { neighbourOffsets } from '../grid';
import type { Measure } from '../scores';
import { type BoxSearch, searchBox } from './search-box';
import { walkPath } from './walk';

/** Before the first pull of reverse play, the player steps over boxes. */
function stepsOverBoxes({ isReverse, position }: Game): boolean {
  return isReverse && position.pushes === 0;
}

export function walkIn(game: Game, target: number): Step[] | null {
  const { level, player, boxes } = game.position;
  return walkPath(
    { level, player, boxes: stepsOverBoxes(game) ? new Uint8Array(level.size) : boxes },
    target,
  );
}

export function searchBoxIn(game: Game, box: number, by: Measure): BoxSearch {
  if (!stepsOverBoxes(game)) return searchBox(game.position, box, by, game.isReverse ? 'pull' : 'push');
  const { level, boxes } = game.position;
  const sides = neighbourOffsets(level)
    .map((offset) => box + offset)
    .filter((player) => level.floor[player] && !boxes[player])
    .map((player) => ({
      walk: walkIn(game, player) ?? [],
      search: searchBox({ level, boxes, player }, box, by, 'pull'),
    }));
  return {
    reachable: level.floor.map((_, square) =>
      Number(square === box || sides.some(({ search }) => search.reachable[square])),
    ),
    pathTo(square) {
      const routes = sides.flatMap(({ walk, search }) => {
        const path = search.pathTo(square);
        return path ? [{ walk, path }] : [];
      });
      const [best] = routes.sort((a, b) => a.path.length - b.path.length);
      return best ? [...best.walk, ...best.path] : null;
    },
  };
}
