import type { Pack, PackLevel } from './pack';

export type PackHeader = Omit<Pack, 'levels'>;

/**
 * A pack on its way between processes. Its levels are JSON in batches: text is cheap to pass on, and a batch
 * is parsed in a few milliseconds, where cloning 150,000 levels at once would freeze the receiver.
 */
export interface SerializedPack {
  header: PackHeader;
  levelCount: number;
  batches: string[];
}

const BATCH_LENGTH = 400_000;

export function serializePack({ levels, ...header }: Pack): SerializedPack {
  const batches: string[] = [];
  let batch = '';
  for (const [index, level] of levels.entries()) {
    batch += `${batch ? ',' : '['}${JSON.stringify(level)}`;
    if (batch.length < BATCH_LENGTH && index < levels.length - 1) continue;
    batches.push(`${batch}]`);
    batch = '';
  }
  return { header, levelCount: levels.length, batches };
}

export function deserializeBatch(batch: string): PackLevel[] {
  return JSON.parse(batch);
}

export function deserializePack({ header, batches }: SerializedPack): Pack {
  return { ...header, levels: batches.flatMap(deserializeBatch) };
}
