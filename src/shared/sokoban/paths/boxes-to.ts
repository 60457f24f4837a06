import { floodFill, markedSquares, neighbourOffsets } from '../grid';
import { boxDistances, Sides, stancesAt, UNREACHED } from './sides';
import { freeSquares, type Placement } from './walk';

/** How many positions of one box and the player are tried on the spot. */
const NEARBY_POSITIONS = 150;

/**
 * The squares of the boxes that can be pushed to `target` while the others stay put, or of the one that is there.
 * Each search back from the target takes the whole board, so it is made to answer for many boxes at once.
 */
export function boxesThatReach(position: Placement, target: number): number[] {
  const { level, boxes, player } = position;
  if (boxes[target]) return [target];
  if (!level.floor[target]) return [];
  const free = freeSquares(position);
  const offsets = neighbourOffsets(level);
  const reach = floodFill(level, free, player);
  const sides = new Sides(level);
  const sidesOf = (box: number): number[] => [0, 1, 2, 3].filter((side) => reach[box + offsets[side]]);
  const pullsWithout = (lifted: readonly number[]): Int32Array => {
    for (const box of lifted) free[box] = 1;
    sides.survey(free, target);
    for (const box of lifted) free[box] = 0;
    return boxDistances(sides, stancesAt(target), 'pull');
  };
  // A box that fails with others out of its way fails with them too, and for one alone this is the answer.
  const sift = (group: readonly number[]): number[] => {
    const pulls = pullsWithout(group);
    return group.filter((box) => sidesOf(box).some((side) => pulls[box * 4 + side] !== UNREACHED));
  };
  const settle = (group: readonly number[]): number[] => {
    const left = group.length > 0 ? sift(group) : [];
    if (left.length === 0 || group.length === 1) return left;
    return [0, 1].flatMap((half) => settle(left.filter((_, index) => index % 2 === half)));
  };

  // Here every box's own square stays blocked, so a box that gets onto this trail surely arrives.
  const trail = pullsWithout([]);
  const soonMeetsTrail = (home: number): boolean => {
    const isOpen = (square: number): boolean => square === home || free[square] === 1;
    const found = new Set(sidesOf(home).map((side) => home * level.size + home + offsets[side]));
    for (const state of found) {
      const [box, at] = [Math.floor(state / level.size), state % level.size];
      for (const [way, offset] of offsets.entries()) {
        const next = at + offset;
        if (next === box && trail[box * 4 + (way ^ 2)] !== UNREACHED) return true;
        const moved = next === box ? box + offset : box;
        if (isOpen(next) && isOpen(moved) && found.size < NEARBY_POSITIONS)
          found.add(moved * level.size + next);
      }
    }
    return false;
  };
  const movable = markedSquares(boxes).filter((box) =>
    sidesOf(box).some((side) => free[box - offsets[side]]),
  );
  const likely = sift(movable);
  const sure = new Set(likely.filter(soonMeetsTrail));
  return [...sure, ...settle(likely.filter((box) => !sure.has(box)))].sort((a, b) => a - b);
}
