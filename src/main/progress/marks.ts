import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { helpSchema } from '../../shared/progress/parse-record';
import { type Mark, markOf } from '../../shared/progress/ranking';
import { writeAtomically } from '../files/atomic-write';
import { stampOf } from '../files/file-system';
import { progressFolderIn, readRecordFile, recordPath, storedIdentities } from './record-files';

const length = { moves: v.number(), pushes: v.number() };
const markSchema = v.object({
  best: v.nullable(v.object({ ...length, help: helpSchema })),
  others: v.nullable(v.object(length)),
  isStarted: v.boolean(),
  isFavourite: v.boolean(),
  playedAt: v.number(),
  note: v.string(),
});
/** By identity. `stamp` tells whether the record has changed since its mark was worked out. */
const cacheSchema = v.record(v.string(), v.object({ stamp: v.string(), mark: v.nullable(markSchema) }));
type Cache = v.InferOutput<typeof cacheSchema>;

/** By identity. The cache only saves reading records again: if it is lost or cannot be written, they are read afresh. */
export async function readMarks(
  dataFolder: string,
  isWanted: (identity: string) => boolean = () => true,
): Promise<Map<string, Mark>> {
  const [folder, path] = [progressFolderIn(dataFolder), join(dataFolder, 'index', 'marks.json')];
  const earlier = await readFile(path, 'utf8')
    .then((text) => v.parse(cacheSchema, JSON.parse(text)))
    .catch((): Cache => ({}));
  const cache: Cache = {};
  let hasChanged = false;
  for (const identity of await storedIdentities(folder)) {
    const known = earlier[identity];
    if (known) cache[identity] = known;
    const stamp = isWanted(identity) && stampOf(recordPath(folder, identity));
    if (!stamp || stamp === known?.stamp) continue;
    const file = await readRecordFile(recordPath(folder, identity), identity);
    if (file.state === 'unreadable') continue;
    const mark = file.state === 'good' ? markOf(file.record) : null;
    // An unfinished record of version 1 has no time but its file's.
    if (mark?.isStarted) mark.playedAt ||= Math.round(Number(stamp.split('@')[1]));
    cache[identity] = { stamp, mark };
    hasChanged = true;
  }
  if (hasChanged)
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeAtomically(path, JSON.stringify(cache)))
      .catch(() => {});
  return new Map(Object.entries(cache).flatMap(([identity, { mark }]) => (mark ? [[identity, mark]] : [])));
}
