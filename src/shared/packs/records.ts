import type { PackLevel, PackSolution, SavedGame } from './pack';

export type Records = Pick<PackLevel, 'solutions' | 'savedGames'>;

/** A level has `savedGames` only if there are some. */
export function recordsFrom(solutions: PackSolution[], savedGames: SavedGame[]): Records {
  return savedGames.length > 0 ? { solutions, savedGames } : { solutions };
}

/** The records of both, each once. */
export function joinRecords(first: Records, second: Records): Records {
  const solutions = joined(first.solutions, second.solutions);
  const savedGames = joined(first.savedGames ?? [], second.savedGames ?? []);
  return recordsFrom(solutions, savedGames);
}

function joined<Kept extends SavedGame>(first: Kept[], second: Kept[]): Kept[] {
  const known = new Set(first.map(markedMoves));
  return first.concat(second.filter((record) => !known.has(markedMoves(record))));
}

/** As a file has them, with `*` where the game stood. */
export function markedMoves({ lurd, redo }: SavedGame): string {
  return redo ? `${lurd}*${redo}` : lurd;
}
