import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { SerializedPack } from '../../shared/packs/serialized-pack';
import { writeAtomically } from '../files/atomic-write';

// The pack that was read last, as it was parsed, since the next start most likely opens it again. `key` says what it
// was read from. The first line is a digest of that and the rest, so a stale or damaged cache is simply passed over.

/** A larger pack would cost more to write than the next start saves. */
const MOST_BATCHES = 20;

function digestOf(key: string, json: string): string {
  return createHash('sha256').update(key).update(json).digest('hex');
}

/** At once, so that at a start the reading of a file that it lacks can begin without delay. */
export function readCachedPack(path: string, key: string): SerializedPack | null {
  try {
    const [digest, json = ''] = readFileSync(path, 'utf8').split('\n');
    return digest === digestOf(key, json) ? JSON.parse(json) : null;
  } catch {
    return null;
  }
}

export async function cachePack(path: string, key: string, serialized: SerializedPack): Promise<void> {
  if (serialized.batches.length > MOST_BATCHES) return;
  const json = JSON.stringify(serialized);
  // Without a cache, the pack is read again.
  await writeAtomically(path, `${digestOf(key, json)}\n${json}`).catch(() => {});
}
