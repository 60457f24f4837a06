import { fail, ok, type Result } from '../../shared/base/result';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { emptyTally, type ProgressTask, type Tally, withoutOwnWork } from '../../shared/progress/revisions';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { causeOf } from '../files/file-system';
import { readPack } from '../files/pack-files';
import { encodingAmong } from '../library/chosen-encodings';
import type { Settings } from '../settings/settings-schema';
import { Import } from './import';
import { inParallel, Revision, undoRevision } from './revision';

interface TaskSetting {
  dataFolder: string;
  /** Those that the player has chosen for single files, and one that overrules them. */
  encodings: Settings['encodings'];
  encoding?: EncodingChoice;
}

type Report = (share: number) => void;

/** For the window and the command line alike. The `source` of a reset has to be a path. */
export async function runProgressTask(
  input: ProgressTask & TaskSetting,
  report: Report,
): Promise<Result<Tally>> {
  const { dataFolder } = input;
  const encodingOf = (path: string): EncodingChoice | undefined =>
    input.encoding ?? encodingAmong(input.encodings, path);
  let told = 0;
  const reportSteps: Report = (share) => {
    if (share < told + 0.01) return;
    told = share;
    report(share);
  };
  try {
    const revision = new Revision(dataFolder, input.task === 'survey' ? null : input.id);
    if (input.task === 'undo') {
      const undone = await undoRevision(revision, dataFolder, input.of, reportSteps);
      return undone.ok ? ok({ ...emptyTally(), levels: revision.changed.size }) : undone;
    }
    if (input.task === 'reset') return await reset(revision, input, encodingOf(input.source), reportSteps);
    const claim = input.task === 'import' ? input.claim : { maker: 'player' as const, except: [] };
    return ok(await new Import(revision, claim, encodingOf).run(input.paths, reportSteps));
  } catch (error) {
    return fail(causeOf(error));
  }
}

async function reset(
  revision: Revision,
  { source, number }: { source: string; number?: number },
  encoding: EncodingChoice | undefined,
  report: Report,
): Promise<Result<Tally>> {
  const pack = await readPack(source, { encoding });
  if (!pack.ok) return pack;
  const entries = number ? pack.value.levels.slice(number - 1, number) : pack.value.levels;
  const tally = emptyTally();
  await inParallel(entries.entries(), async ([index, { board }]) => {
    const level = parseLevel(board);
    const before = level.ok && (await revision.change(puzzleOf(level.value).board, withoutOwnWork));
    if (before && !before.ok)
      tally.unreadable.push({ path: source, reason: { code: 'recordLeftOut', cause: before.error } });
    report(index / entries.length);
  });
  return ok({ ...tally, levels: revision.changed.size });
}
