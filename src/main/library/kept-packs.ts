import { join } from 'node:path';
import { app, clipboard } from 'electron';
import { ok, type Result } from '../../shared/base/result';
import { t } from '../../shared/messages/text';
import { withPastedLevels } from '../../shared/packs/merge';
import type { Pack } from '../../shared/packs/pack';
import { parsePastedBoards } from '../../shared/packs/pasted-boards';
import { serializePack } from '../../shared/packs/serialized-pack';
import type { Board } from '../../shared/sokoban/board';
import { problemOf } from '../../shared/sokoban/level';
import { stampOf } from '../files/file-system';
import { holdsOnly, readPack, writePack } from '../files/pack-files';
import type { Replaced } from '../files/users-file';
import { log, reportProblem } from '../ipc/events';
import { packOpener } from './open-pack';
import { chosenEncoding, type ReadPack } from './pack-sources';
import { KEPT_PACKS } from './recent-list';

/** False if the clipboard holds no board. */
export async function openClipboardBoards(turn: number): Promise<boolean> {
  const pasted = parsePastedBoards(await clipboard.readText());
  if (!pasted) return false;
  const cause = pasted.levels[0]?.problem;
  if (cause && pasted.levels.every(({ problem }) => problem))
    reportProblem(t('pastedBoardUnplayable', { cause }));
  else await keepAndOpen('pasted-levels.sok', pasted, turn);
  return true;
}

export function openGenerated(board: Board, title: string, turn: number): Promise<void> {
  const level = {
    title,
    board,
    author: null,
    notes: '',
    maxMoves: null,
    solutions: [],
    problem: problemOf(board),
  };
  return keepAndOpen('generated-levels.sok', { levels: [level], warnings: [] }, turn);
}

type Name = keyof typeof KEPT_PACKS;
type Added = Pick<Pack, 'levels' | 'warnings'>;

async function keepAndOpen(name: Name, added: Added, turn: number): Promise<void> {
  const source = join(app.getPath('userData'), name);
  const keeping = keep(name, source, added);
  const isPasted = name === 'pasted-levels.sok';
  await packOpener.open({ source }, turn, async () => ok({ ...(await keeping).pack, isPasted }));
  // Only now, since a pack that opens clears the window's alerts.
  const { written } = await keeping;
  if (!written.ok) reportProblem(t('levelNotKept', { file: source, cause: written.error }));
  else if (written.value?.oldCopy)
    log('warning', t('keptPackCopied', { file: name, copy: written.value.oldCopy }));
}

async function keep(
  name: Name,
  path: string,
  added: Added,
): Promise<{ pack: ReadPack; written: Result<Replaced | null> }> {
  const stamp = stampOf(path);
  const earlier = stamp === null ? null : await readPack(path, { encoding: chosenEncoding(path) });
  const empty: Pack = {
    title: t(KEPT_PACKS[name]),
    author: null,
    email: null,
    url: null,
    notes: '',
    levels: [],
    warnings: [],
  };
  const old = earlier?.ok ? earlier.value : empty;
  const { levels, firstNumber } = withPastedLevels(old.levels, added.levels);
  const pack = { ...old, levels, warnings: added.warnings };
  // A file that cannot be read is not written over.
  const kept =
    earlier && !earlier.ok
      ? earlier
      : await writePack(path, pack, { stamp, isEdit: await holdsOnly(path, old) });
  if (kept.ok && !kept.value) return keep(name, path, added);
  const latest = (kept.ok && kept.value?.stamp) || stamp;
  return {
    pack: { source: path, stamp: latest, serialized: serializePack(pack), level: String(firstNumber) },
    written: kept,
  };
}
