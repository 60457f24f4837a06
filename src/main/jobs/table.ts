import { ok } from '../../shared/base/result';
import type { GeneratorOptions } from '../../shared/generator/options';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { type PackParcel, unwrapPack, wrapPack } from '../../shared/packs/pack-parcel';
import type { Board } from '../../shared/sokoban/board';
import { parseLevel } from '../../shared/sokoban/level';
import type { SearchRequest, SearchUpdate } from '../../shared/solver/hints/search';
import { reviewSave, writeDraft } from '../editor/write-draft';
import { readPack } from '../files/read-pack';
import type { Basis } from '../files/users-file';
import { writePack } from '../files/write-pack';
import { withPlayersSolutions } from '../progress/exported-solutions';
import { marksOfPack } from '../progress/summary';
import { previewEncodings } from './preview-encodings';
import { think } from './think';

/** The long work. Each job takes plain data, may report updates, and gives a `Result` of plain data. */
export const JOBS = {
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

  async generate(options: GeneratorOptions, report: (share: number) => void) {
    const { generateLevel } = await import('../../shared/generator/generate');
    const made = generateLevel(options, report);
    return made.ok ? ok(made.value.board) : made;
  },

  async search(
    { board, request }: { board: Board; request: SearchRequest },
    report: (update: SearchUpdate) => void,
  ) {
    const { runSearch } = await import('../../shared/solver/hints/search');
    const level = parseLevel(board);
    return level.ok ? ok(runSearch(level.value, request, report)) : level;
  },

  previewEncodings,
  think,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobUpdate<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1] extends (
  update: infer Update,
) => void
  ? Update
  : never;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type JobMessage<Name extends JobName> = { update: JobUpdate<Name> } | { result: JobResult<Name> };
