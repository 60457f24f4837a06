import { ok } from '../../shared/base/result';
import { LONG_JOBS } from '../../shared/jobs/table';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { type PackParcel, unwrapPack, wrapPack } from '../../shared/packs/serialized-pack';
import { reviewSave, writeDraft } from '../editor/write-draft';
import { readPack } from '../files/pack-files';
import type { Basis } from '../files/users-file';
import { writePack } from '../files/write-pack';
import { withPlayersSolutions } from '../progress/exported-solutions';
import { marksOfPack } from '../progress/pack-progress';
import { previewEncodings } from './preview-encodings';

/** What a utility process can do: the long jobs, and those that need files. */
export const JOBS = {
  ...LONG_JOBS,

  async readPack(
    { path, encoding }: { path: string; encoding?: EncodingChoice },
    report: (share: number) => void,
  ) {
    const pack = await readPack(path, { encoding, onProgress: report });
    return pack.ok ? ok(wrapPack(pack.value)) : pack;
  },

  async markPack({ parcel, progressFolder }: { parcel: PackParcel; progressFolder: string }) {
    return ok(await marksOfPack(progressFolder, unwrapPack(parcel).levels));
  },

  async exportPack({
    parcel,
    path,
    progressFolder,
  }: {
    parcel: PackParcel;
    path: string;
    progressFolder: string;
  }) {
    return writePack(path, await withPlayersSolutions(unwrapPack(parcel), progressFolder));
  },

  async reviewSave({ json, path, encoding }: { json: string; path: string; encoding?: EncodingChoice }) {
    return reviewSave(json, path, encoding);
  },

  async writeDraft({ json, path, basis }: { json: string; path: string; basis: Basis }) {
    return writeDraft(json, path, basis);
  },

  previewEncodings,
};
