import { vectorOf } from '../direction';
import { markedSquares, xOf, yOf } from '../grid';
import { searchBox } from '../paths/search-box';
import type { Placement } from '../paths/walk';
import { Position } from '../position';
import type { Measure } from '../scores';
import { surveyTerrain } from './dead-squares';
import type { DeadlockDetector } from './detector';
import { FreezeCheck } from './freeze';

/** Checks times squares: 150 checks on a small board, and one on a board of 200 x 200. */
const WORK_LIMIT = 60_000;
const LEAST_WORK_PER_CHECK = 400;

/**
 * Marks with 1 the squares where sending `box` is proved to lose the level. Each is tested for a dead square and a
 * freeze; the nearest get every check, with the player where the best way there ends.
 */
export function lostTargets(
  start: Placement,
  box: number,
  by: Measure,
  detector: DeadlockDetector,
): Uint8Array {
  const { level, player } = start;
  const boxes = start.boxes.slice();
  const search = searchBox(start, box, by, 'push');
  const freeze = new FreezeCheck(surveyTerrain(level));
  const targets = markedSquares(search.reachable).filter((square) => square !== box);
  const lost = new Uint8Array(level.size);
  for (const target of targets)
    if (detector.deadSquares[target] || freeze.wouldBeLost(boxes, box, target)) lost[target] = 1;

  const distanceTo = (square: number): number =>
    Math.abs(xOf(level, square) - xOf(level, box)) + Math.abs(yOf(level, square) - yOf(level, box));
  const inDoubt = targets.filter((target) => !lost[target]).sort((a, b) => distanceTo(a) - distanceTo(b));
  for (const target of inDoubt.slice(0, WORK_LIMIT / Math.max(level.size, LEAST_WORK_PER_CHECK))) {
    const position = new Position({ ...level, player }, boxes);
    for (const step of search.pathTo(target) ?? []) position.tryMove(...vectorOf(step));
    if (detector.check(position)) lost[target] = 1;
  }
  return lost;
}
