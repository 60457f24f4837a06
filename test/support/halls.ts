/** A room with five boxes, and a door in the bottom wall that a box can be pushed through. */
const ROOM = [
  '##########',
  '# #     .#',
  '# #   . $#',
  '# .# $  @#',
  '#  $ $  .#',
  '#       .#',
  '#      $ #',
  '######## #',
];

/** The board of that room, with an empty hall of `side` x `side` squares behind the door. */
export function roomBesideHall(side: number): string[] {
  const wall = '#'.repeat(side + 2);
  const hall = Array.from({ length: side }, () => `#${' '.repeat(side)}#`);
  return [...ROOM.slice(0, -1), ROOM.at(-1).padEnd(wall.length, '#'), ...hall, wall];
}
