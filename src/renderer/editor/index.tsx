import { effect } from '@preact/signals';
import { COMMAND_IDS, COMMANDS, type CommandId } from '../../shared/commands';
import { type Draft, type DraftLevel, newLevel, parseDraft } from '../../shared/editor/draft';
import type { Board } from '../../shared/sokoban/board';
import { boardOf } from '../../shared/sokoban/board-of';
import type { PackLevel } from '../../shared/sokoban/pack';
import { PRODUCT_NAME } from '../../shared/words';
import { ACTIONS } from '../commands/actions';
import { runCommand } from '../commands/run';
import { desktop } from '../desktop';
import { Stage } from '../panels/stage';
import { StatusLine } from '../panels/status-line';
import { currentGame } from '../state/game';
import { dismissProblem, say } from '../state/messages';
import { type Actions, type Mode, mode } from '../state/mode';
import { currentEntry, levelNumber, reloadProgress, shownPack } from '../state/pack';
import { stopPlayback } from '../state/playback';
import { resume, trialOf } from '../state/progress';
import { solutions } from '../state/solutions';
import { EDITING_ACTIONS } from './actions';
import { beginDraft, blankLevel, draft, draftOf, edited, inspection, isUnsaved, path, saved } from './draft';
import { addLevel } from './pack-edits';
import { select } from './painting';
import { EditorStatusLine, EditorToolbar, EditorWorkspace, TrialToolbar } from './panels/frame';
import { keepUnsavedWork, mayClose } from './saving';
import { offerSolution, watchBoard } from './verdict';
import './editor.css';

/** What has to be stopped when the editor closes. */
let running: (() => unknown)[] = [];
/** The draft as it was opened, to tell whether a file has been saved since. */
let opened: Draft | null = null;

const leaving: Actions = {
  closeEditor: { run: close },
  closeWindow: { run: async () => desktop.answerClosing(await close()) },
};

const EDITING: Mode = {
  actions: {
    ...EDITING_ACTIONS,
    ...leaving,
    tryLevel: { run: startTrial, isEnabled: () => inspection.value.level !== null },
  },
  Toolbar: EditorToolbar,
  Workspace: EditorWorkspace,
  StatusLine: EditorStatusLine,
};

/** A trial is play, less whatever would leave the level or needs the side panel. */
const NOT_IN_TRIAL = /^(previous|next|goTo|find|show(?!Keys)|generate|copyStart|copyAsShown|bookmark)/;
const isForTrial = (id: CommandId): boolean =>
  !NOT_IN_TRIAL.test(id) && !['file', 'editor'].includes(COMMANDS[id].menu?.[0] ?? '');
const TRYING: Mode = {
  actions: {
    ...Object.fromEntries(COMMAND_IDS.filter(isForTrial).map((id) => [id, (ACTIONS as Actions)[id]])),
    ...leaving,
    tryLevel: { run: endTrial },
  },
  Toolbar: TrialToolbar,
  Workspace: Stage,
  StatusLine,
};

const inheriting = (entry: PackLevel): DraftLevel => ({ ...entry, ancestor: entry.board });

export function editNewLevel(): void {
  open(draftOf(blankLevel()), null, true);
}

export function editCopyOfLevel(): void {
  if (currentEntry.value) open(draftOf(inheriting(currentEntry.value)), null, true);
}

export function editCopyOfPosition(): void {
  const [game, entry] = [currentGame(), currentEntry.value];
  if (game && entry) open(draftOf(newLevel(boardOf(game.position), entry.title, entry.author)), null, true);
}

export function editPack(): void {
  if (!shownPack.value) return;
  const {
    header: { warnings: _warnings, ...header },
    levels,
    source,
  } = shownPack.value;
  open({ header, levels: levels.map(inheriting), index: levelNumber.value - 1 }, source, true);
}

export function addGeneratedLevel(board: Board, title: string): void {
  addLevel(newLevel(board, title, draft.value.header.author));
}

export async function recoverDraft(): Promise<void> {
  const file = parseDraft((await desktop.recoverDraft()) ?? '');
  if (!file.ok) return;
  const { header, levels, index } = file.value;
  open({ header, levels, index }, file.value.path, false);
  say('These edits were not saved, and have been brought back');
}

function open(start: Draft, file: string | null, isSaved: boolean): void {
  stopPlayback();
  resume(null);
  if (isSaved) dismissProblem();
  beginDraft(start, file, isSaved);
  opened = saved.value;
  select(null, [1, 1]);
  mode.value = EDITING;
  let pack = shownPack.value;
  running = [
    keepUnsavedWork(),
    watchBoard(),
    effect(() => {
      // A pack that is opened meanwhile is meant to be played.
      if (pack && shownPack.value !== pack) runCommand('closeEditor');
      pack = shownPack.value;
      document.title = `${isUnsaved.value ? '• ' : ''}${edited.value.title} – ${draft.value.header.title} – ${PRODUCT_NAME}`;
    }),
  ];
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
async function close(): Promise<boolean> {
  if (!(await mayClose())) return false;
  stopPlayback();
  await Promise.all(running.map((stop) => stop()));
  resume(null);
  mode.value = null;
  await reloadProgress();
  if (path.value && saved.value && saved.value !== opened) {
    await desktop.openPack(path.value, Math.min(draft.value.index + 1, saved.value.levels.length));
  }
  return true;
}
