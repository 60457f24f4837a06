import type { Point } from '../drawing';
import { copyOfLine, MoveTree } from '../history/move-tree';
import { restoreTree, type StoredHistory, storeRuns } from '../history/stored';
import { isPush, lurdOf, type Step, stepsOf, vectorOf } from '../sokoban/direction';
import { startOf } from '../sokoban/game';
import { markedSquares, xOf, yOf } from '../sokoban/grid';
import type { Level } from '../sokoban/level';
import { ORIENTATIONS, type Orientation, orientVector } from '../sokoban/orientation';
import { solutionOf } from '../sokoban/replay';
import { orientProgress } from './orient-progress';
import type { Progress } from './progress';

/** What of the progress on one level holds on an edited copy: the plan, and every line that still replays. */
export function carryOver(progress: Progress, before: Level, after: Level): Progress {
  const { orientation, place } = alignment(before, after);
  const turned = orientProgress(progress, orientation, place);
  return {
    ...turned,
    isHinted: false,
    history: survivors(turned.history, after, false),
    reverseHistory: survivors(turned.reverseHistory, after, true),
    solutions: turned.solutions.filter(({ lurd }) => solutionOf(after, lurd) === lurd),
    bookmarks: turned.bookmarks.filter(({ lurd }) => replays(stepsOf(lurd), after, false)),
  };
}

/** The edit may have turned, grown or trimmed the board too: this is the fit with the most squares unchanged. */
function alignment(before: Level, after: Level): { orientation: Orientation; place(point: Point): Point } {
  const pointOf = (level: Level, square: number): Point => [xOf(level, square), yOf(level, square)];
  const contentOf = (level: Level, square: number): number =>
    1 + (level.boxes[square] ?? 0) * 2 + (level.goals[square] ?? 0) * 4;
  const squares = new Map(
    markedSquares(after.floor).map((square) => [pointOf(after, square).join(), contentOf(after, square)]),
  );
  const floor = markedSquares(before.floor);
  const fits = ORIENTATIONS.flatMap((orientation) => {
    const turn = (point: Point): Point => [...orientVector(orientation, point)];
    const least = (points: Point[]): Point =>
      points.reduce((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1])]);
    // Either the player or the corner of the floor has stayed put.
    const anchors: [Point, Point][] = [
      [turn(pointOf(before, before.player)), pointOf(after, after.player)],
      [
        least(floor.map((square) => turn(pointOf(before, square)))),
        least(markedSquares(after.floor).map((square) => pointOf(after, square))),
      ],
    ];
    return anchors.map(([from, to]) => {
      const place = (point: Point): Point => {
        const [x, y] = turn(point);
        return [x + to[0] - from[0], y + to[1] - from[1]];
      };
      const unchanged = floor.filter(
        (square) => squares.get(place(pointOf(before, square)).join()) === contentOf(before, square),
      );
      return { orientation, place, unchanged: unchanged.length };
    });
  });
  return fits.reduce((best, fit) => (fit.unchanged > best.unchanged ? fit : best));
}

function survivors({ runs }: StoredHistory, level: Level, isReverse: boolean): StoredHistory {
  const kept = new MoveTree<Step>();
  for (const line of restoreTree(runs, stepsOf).runs.map(copyOfLine)) {
    if (replays(line.moves, level, isReverse))
      Object.assign(kept.addLine(line), { name: line.name, lastUsed: line.lastUsed });
  }
  return { runs: storeRuns(kept.runs, lurdOf), depth: 0 };
}

function replays(steps: readonly Step[], level: Level, isReverse: boolean): boolean {
  const position = startOf(level, isReverse);
  return steps.every(
    (step) => !position.isSolved && position.tryMove(...vectorOf(step), isPush(step)) === step,
  );
}
