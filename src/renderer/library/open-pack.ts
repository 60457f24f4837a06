import { batch, computed, signal } from '@preact/signals';
import type { Loading, OpenedPack } from '../../shared/app/bridge';
import { fail } from '../../shared/base/result';
import { count, PRODUCT_NAME, quote } from '../../shared/base/words';
import type { PackLevel } from '../../shared/packs/pack';
import { unwrapBatch } from '../../shared/packs/pack-parcel';
import { parseLevel } from '../../shared/sokoban/level';
import { loadProgress, resume, saveChanges } from '../play/stored-session';
import { desktop } from '../shell/desktop';
import { aheadOfTurn, inTurn } from '../shell/input-queue';
import { dismissProblem, say, showProblem } from '../shell/messages';
import { mode } from '../shell/modes';
import { finishBriefPlayback, stopPlayback } from '../shell/playback';
import { closeDialog } from '../state/dialog';
import { log } from '../state/log';
import { resetMarks } from './marks';

type ShownPack = OpenedPack & { levels: readonly PackLevel[] };

export const shownPack = signal<ShownPack | null>(null);
export const levelNumber = signal(0);
/** Why the current level cannot be played. */
export const levelProblem = signal<string | null>(null);
/** A pack that is slow to open. */
export const loading = signal<Loading | null>(null);
/** A file that is slow to write. */
export const saving = signal<Loading | null>(null);

export const levelCount = computed(() => shownPack.value?.levels.length ?? 0);
export const packTitle = computed(() => shownPack.value?.header.title ?? '');
export const currentEntry = computed(() => shownPack.value?.levels[levelNumber.value - 1]);
export const levelTitle = computed(() => currentEntry.value?.title ?? '');

export async function receivePack(opened: OpenedPack): Promise<void> {
  // A problem from before the first pack says why this one opened instead of another.
  if (shownPack.value) dismissProblem();
  const [warning, ...others] = opened.header.warnings;
  if (warning && !opened.isResumed)
    showProblem(
      others.length > 0 ? `${warning} View > Log has ${count(others.length, 'more warning')}.` : warning,
      opened.header.isEncodingInDoubt && 'reopenWithEncoding',
    );
  const show = async (levels: PackLevel[] | null): Promise<void> => {
    if (!levels) return;
    await showLevel({ ...opened, levels }, opened.levelNumber);
    if (warning) say(`Opened with ${count(others.length + 1, 'warning')}: see View > Log`);
    loading.value = null;
    closeDialog();
  };
  // Keys that follow the paste of a board are meant for that board. A large pack is not worth holding them up.
  if (opened.batchCount === 1) return aheadOfTurn(async () => show(await fetchLevels(opened)));
  const levels = await fetchLevels(opened);
  inTurn(() => show(levels));
}

/** Null if another pack has been opened since. */
async function fetchLevels({ id, batchCount }: OpenedPack): Promise<PackLevel[] | null> {
  const batches: PackLevel[][] = [];
  while (batches.length < batchCount) {
    const text = await desktop.readLevels(id, batches.length);
    if (text === null) return null;
    batches.push(unwrapBatch(text));
  }
  return batches.flat();
}

export async function goToLevel(number: number): Promise<void> {
  const pack = shownPack.value;
  if (!pack || number === levelNumber.value) return;
  dismissProblem();
  await showLevel(pack, number);
  void desktop.rememberLevel(pack.id, number);
}

/** After stored progress has changed behind the window's back. */
export async function reloadProgress(): Promise<void> {
  const pack = shownPack.value;
  if (pack) await showLevel({ ...pack }, levelNumber.value);
}

async function showLevel(pack: ShownPack, number: number): Promise<void> {
  const entry = pack.levels[number - 1];
  if (!entry) return;
  finishBriefPlayback();
  stopPlayback();
  saveChanges();
  const level = entry.problem ? fail(entry.problem) : parseLevel(entry.board);
  const resumed = level.ok ? await loadProgress(number, entry, level.value) : null;
  // A note can have been typed into meanwhile, and its mark belongs to the old pack.
  saveChanges();
  batch(() => {
    if (pack !== shownPack.value) resetMarks(pack.id);
    shownPack.value = pack;
    levelNumber.value = number;
    levelProblem.value = level.ok ? null : level.error;
    if (mode.value) return;
    resume(resumed);
    say('');
  });
  if (!mode.value) document.title = `${entry.title} – ${pack.header.title} – ${PRODUCT_NAME}`;
  const name = `Level ${number}, ${quote(entry.title)}`;
  if (level.ok) log('info', `${name}.`);
  else log('warning', `${name}, cannot be played: ${level.error}.`);
}
