import type { PackLevel } from './pack';
import { joinRecords } from './records';

/**
 * Adds pasted levels to the earlier ones, and gives the number of the first. A board that is there already
 * takes what the paste says of it, and keeps the rest.
 */
export function withPastedLevels(
  earlier: readonly PackLevel[],
  pasted: readonly PackLevel[],
): { levels: PackLevel[]; firstNumber: number } {
  const keyOf = ({ board }: PackLevel): string => board.join('\n');
  const levels = [...earlier];
  const places = new Map(levels.map((level, place) => [keyOf(level), place]));
  let firstNumber = 0;
  for (const [index, level] of pasted.entries()) {
    const place = places.get(keyOf(level)) ?? levels.length;
    const known = levels[place];
    const isUntitled = level.title === `Level ${index + 1}`;
    const title = isUntitled ? (known?.title ?? `Level ${place + 1}`) : level.title;
    levels[place] = { ...(known ? updated(known, level) : level), title };
    places.set(keyOf(level), place);
    firstNumber ||= place + 1;
  }
  return { levels, firstNumber };
}

function updated(known: PackLevel, pasted: PackLevel): PackLevel {
  return {
    ...known,
    author: pasted.author ?? known.author,
    maxMoves: pasted.maxMoves ?? known.maxMoves,
    notes: known.notes.includes(pasted.notes) ? known.notes : `${known.notes}\n\n${pasted.notes}`.trimStart(),
    ...joinRecords(known, pasted),
  };
}
