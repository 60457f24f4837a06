import type { GroupSearch } from './group-search';

/** With more boxes in play than this, the work allowed would hardly ever finish a proof. */
const MAX_BOXES = 6;
const WORK_LIMIT = 40_000;

/**
 * Where few boxes are in play, searches them all together, which finds those that are in each other's way
 * without being jammed. Returns the ones that the proof needs.
 */
export function findObstructingBoxes(
  search: GroupSearch,
  boxes: Uint8Array,
  player: number,
  open: Uint8Array,
): number[] | null {
  let group: number[] = [];
  for (let square = 0; square < boxes.length; square++) {
    if (boxes[square] && open[square] && group.push(square) > MAX_BOXES) return null;
  }
  const isLost = (squares: number[], allowance: number): boolean =>
    search.provesLost({ boxes: squares, player, open, area: open }, allowance);
  if (!isLost(group, WORK_LIMIT)) return null;
  for (const box of [...group]) {
    const others = group.filter((square) => square !== box);
    if (isLost(others, WORK_LIMIT / MAX_BOXES)) group = others;
  }
  return group;
}
