import type { Pack, PackLevel } from '../../shared/packs/pack';
import { fromRecord, HELP_NAMES } from '../../shared/progress/progress';
import { spellScore } from '../../shared/progress/ranking';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { scoreOf } from '../../shared/sokoban/scores';
import { identityOf, readRecordFile, recordPath, storedIdentities } from './record-files';

/** The pack with the player's solutions after the file's own, each turned to suit its level. */
export async function withPlayersSolutions(pack: Pack, folder: string): Promise<Pack> {
  const stored = new Set(await storedIdentities(folder));
  const levels: PackLevel[] = [];
  for (const entry of pack.levels)
    levels.push(stored.size > 0 ? await withSolutions(entry, folder, stored) : entry);
  return { ...pack, levels };
}

async function withSolutions(
  entry: PackLevel,
  folder: string,
  stored: ReadonlySet<string>,
): Promise<PackLevel> {
  const level = parseLevel(entry.board);
  if (!level.ok) return entry;
  const puzzle = puzzleOf(level.value);
  const identity = identityOf(puzzle.board);
  const file = stored.has(identity) ? await readRecordFile(recordPath(folder, identity), identity) : null;
  if (file?.state !== 'good') return entry;
  const own = fromRecord(file.record, puzzle)
    .solutions.filter(({ lurd }) => !entry.solutions.some((known) => known.lurd === lurd))
    .map(({ lurd, name, help }) => ({
      title: `${name ?? `Solution ${spellScore(scoreOf(level.value, lurd))}`}${help ? ` (${HELP_NAMES[help]})` : ''}`,
      lurd,
    }));
  return { ...entry, solutions: [...entry.solutions, ...own] };
}
