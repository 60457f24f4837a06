import { effect } from '@preact/signals';
import { PRODUCT_NAME } from '../../shared/base/words';
import type { Draft, SourceFile } from '../../shared/packs/editor/draft';
import { BOARD_ACTIONS } from '../play/features';
import { solutions } from '../play/solutions/solutions';
import { Stage } from '../play/stage';
import { StatusLine } from '../play/status-line';
import { resume, trialOf } from '../play/stored-session';
import { runCommand } from '../shell/commands';
import { desktop } from '../shell/desktop';
import { type Actions, type Mode, mode } from '../shell/modes';
import { stopPlayback } from '../shell/playback';
import { leavePlay, onNewPack, returnToPlay } from '../state/takeover';
import { EDITING_ACTIONS } from './actions';
import { beginDraft, draft, edited, file, inspection, isUnsaved, saved } from './draft';
import { EditorStatusLine, EditorToolbar, EditorWorkspace, TrialToolbar } from './frame';
import { narrateEditing } from './narration';
import { select } from './painting';
import { keepUnsavedWork, mayClose } from './saving';
import { offerSolution, watchBoard } from './verdict';

/** What has to be stopped when the editor closes. */
let watchers: (() => unknown)[] = [];
/** The file as it was when the editor opened, and whether a pack has been opened since. */
let since: { file: SourceFile | null; hasNewPack: boolean } = { file: null, hasNewPack: false };

const LEAVING: Actions = {
  closeEditor: { run: closeEditor },
  closeWindow: { run: async () => desktop.answerClosing(await closeEditor()) },
};

const EDITING: Mode = {
  actions: {
    ...EDITING_ACTIONS,
    ...LEAVING,
    tryLevel: { run: startTrial, isEnabled: () => inspection.value.level !== null },
  },
  Toolbar: EditorToolbar,
  Workspace: EditorWorkspace,
  StatusLine: EditorStatusLine,
};

const TRYING: Mode = {
  actions: { ...BOARD_ACTIONS, ...LEAVING, tryLevel: { run: endTrial } },
  Toolbar: TrialToolbar,
  Workspace: Stage,
  StatusLine,
};

export function openEditor(start: Draft, source: SourceFile | null, isSaved: boolean): void {
  leavePlay();
  beginDraft(start, source, isSaved);
  select(null, [1, 1]);
  since = { file: source, hasNewPack: false };
  mode.value = EDITING;
  watchers = [
    keepUnsavedWork(),
    watchBoard(),
    effect(showTitle),
    onNewPack(closeForNewPack),
    ...narrateEditing(),
  ];
}

function showTitle(): void {
  document.title = `${isUnsaved.value ? '• ' : ''}${edited.value.title} – ${draft.value.header.title} – ${PRODUCT_NAME}`;
}

function closeForNewPack(): void {
  since.hasNewPack = true;
  runCommand('closeEditor');
}

function startTrial(): void {
  const { level } = inspection.value;
  if (!level) return;
  resume(trialOf(edited.value, level));
  mode.value = TRYING;
}

function endTrial(): void {
  stopPlayback();
  for (const { lurd } of solutions.value) offerSolution(lurd);
  resume(null);
  mode.value = EDITING;
}

/** Says whether it closed. A pack that was saved is the one to play next. */
async function closeEditor(): Promise<boolean> {
  if (!(await mayClose())) return false;
  stopPlayback();
  await Promise.all(watchers.map((stop) => stop()));
  await returnToPlay();
  if (file.value && saved.value && file.value !== since.file && !since.hasNewPack) {
    await desktop.openPack(file.value.path, Math.min(draft.value.index + 1, saved.value.levels.length));
  }
  return true;
}
