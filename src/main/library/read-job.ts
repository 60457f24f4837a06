import { ok } from '../../shared/base/result';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { serializePack } from '../../shared/packs/serialized-pack';
import { readPack } from '../files/pack-files';

export const READ_JOB = {
  async readPack(
    { path, encoding }: { path: string; encoding?: EncodingChoice },
    report: (share: number) => void,
  ) {
    const pack = await readPack(path, { encoding, onProgress: report });
    return pack.ok ? ok(serializePack(pack.value)) : pack;
  },
};
