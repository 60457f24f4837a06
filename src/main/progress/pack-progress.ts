import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import type { PackLevel } from '../../shared/packs/pack';
import { type Mark, markOf, type PackMarks } from '../../shared/progress/ranking';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { writeAtomically } from '../files/atomic-write';
import { stampOf } from '../files/file-stamp';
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
