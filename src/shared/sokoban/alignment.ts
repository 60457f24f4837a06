import type { Point } from '../graphics/drawing';
import { markedSquares, xOf, yOf } from './grid';
import type { Level } from './level';
import { ORIENTATIONS, type Orientation, orientVector } from './orientation';

/** How a level lies in an edited copy, which may be turned, grown or trimmed too: the fit with the most squares unchanged. */
export function alignment(
  before: Level,
  after: Level,
): { orientation: Orientation; place(point: Point): Point } {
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
