import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Pack, PackLevel } from '../../shared/packs/pack';
import { fromRecord, HELP_NAMES } from '../../shared/progress/progress';
import { type Mark, markOf, type PackMarks, spellScore } from '../../shared/progress/ranking';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { scoreOf } from '../../shared/sokoban/scores';
import { writeAtomically } from '../files/atomic-write';
import { stampOf } from '../files/file-system';
import { identityOf, readRecordFile, recordPath, storedIdentities } from './record-files';

const markSchema = v.object({
  best: v.nullable(v.object({ moves: v.number(), pushes: v.number(), isHelped: v.boolean() })),
});
/** By identity. `stamp` tells whether the record has changed since its mark was worked out. */
const summarySchema = v.record(v.string(), v.object({ stamp: v.string(), mark: v.nullable(markSchema) }));
type Summary = v.InferOutput<typeof summarySchema>;

function identityOfEntry({ board }: PackLevel): string | null {
  const level = parseLevel(board);
  return level.ok ? identityOf(puzzleOf(level.value).board) : null;
}

export async function marksOfPack(folder: string, levels: readonly PackLevel[]): Promise<PackMarks> {
  const numbers = new Map<string, number[]>();
  for (const [index, entry] of levels.entries()) {
    const identity = identityOfEntry(entry);
    if (!identity) continue;
    numbers.set(identity, numbers.get(identity) ?? []);
    numbers.get(identity)?.push(index + 1);
  }
  const summary = await refreshSummary(folder, (identity) => numbers.has(identity));
  const marks = Object.entries(summary).flatMap(([identity, { mark }]) =>
    mark ? (numbers.get(identity) ?? []).map((number): [number, Mark] => [number, mark]) : [],
  );
  return { marks, twins: [...numbers.values()].filter((group) => group.length > 1) };
}

/** The summary only saves reading records again: if it is lost or cannot be written, it is worked out afresh. */
async function refreshSummary(folder: string, isWanted: (identity: string) => boolean): Promise<Summary> {
  const path = join(folder, 'summary.json');
  const earlier = await readFile(path, 'utf8')
    .then((text) => v.parse(summarySchema, JSON.parse(text)))
    .catch((): Summary => ({}));
  const summary: Summary = {};
  let hasChanged = false;
  for (const identity of await storedIdentities(folder)) {
    const known = earlier[identity];
    if (known) summary[identity] = known;
    const stamp = isWanted(identity) && stampOf(recordPath(folder, identity));
    if (!stamp) continue;
    if (stamp === known?.stamp) continue;
    const file = await readRecordFile(recordPath(folder, identity), identity);
    if (file.state === 'unreadable') continue;
    summary[identity] = { stamp, mark: file.state === 'good' ? markOf(file.record) : null };
    hasChanged = true;
  }
  if (hasChanged) await writeAtomically(path, JSON.stringify(summary)).catch(() => {});
  return summary;
}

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
