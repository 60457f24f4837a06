import type { CommandId } from '../shared/app/commands';
import type { BoardGame } from '../shared/games/two-player/board-game';
import { t } from '../shared/messages/text';
import type { Beginning } from './editor/beginnings';
import { mentionSolutionsOf } from './library/files';
import { type OpenPack, receivePacks } from './library/open-pack';
import { SokobanMode } from './play/mode';
import type { Place } from './play/play-view';
import { sessionAt } from './play/play-view';
import { PreferencesDialog } from './preferences/preferences-dialog';
import { AboutDialog } from './shell/about-dialog';
import { input } from './shell/commands';
import { desktop } from './shell/desktop';
import { showDialog } from './shell/dialog';
import { HelpDialog } from './shell/help-dialog';
import { dismissProblem, say } from './shell/messages';
import type { Action, Actions } from './shell/modes';
import { mode, switchMode } from './shell/modes';

// The ways between the modes. The editor and the games are loaded when first used.

/** The one that was opened last. It outlives the mode that plays it. */
let pack: OpenPack | null = null;

/** These work whatever has the window. */
const EVERYWHERE: Actions = {
  preferences: { run: () => showDialog(<PreferencesDialog />) },
  showKeys: { run: () => mode.value && showDialog(<HelpDialog of={mode.value} />) },
  about: { run: () => showDialog(<AboutDialog />) },
};

const OPENING: Actions = {
  open: { run: () => void desktop.showOpenDialog('file') },
  openFolder: { run: () => void desktop.showOpenDialog('folder') },
};

/** Resolves once the first pack is in play. */
export function startWithSokoban(): Promise<void> {
  void playSokoban();
  desktop.on('progressRevised', ({ isCut }) => {
    pack?.marks.forget();
    if (isCut) input.add(() => mode.value instanceof SokobanMode && playSokoban());
  });
  let visit = new AbortController();
  return new Promise((resolve) =>
    receivePacks(async (next) => {
      // A pack that is opened under another mode is meant to be played. The first only comes with the start of the app.
      const isWanted = pack !== null || mode.value instanceof SokobanMode;
      pack = next;
      if (isWanted && (await (mode.value?.mayClose?.() ?? true))) await playSokoban();
      visit.abort();
      visit = new AbortController();
      mentionSolutionsOf(next, visit.signal);
      resolve();
    }),
  );
}

async function playSokoban(): Promise<void> {
  const shown = mode.value;
  const sokoban = shown instanceof SokobanMode ? shown : new SokobanMode(exitsFromPlay);
  if (pack) await sokoban.show(pack);
  if (sokoban !== shown) switchMode(() => sokoban);
}

function exitsFromPlay(place: Place | null): Actions {
  const session = sessionAt(place);
  const edit = (begin: (editor: typeof import('./editor/beginnings')) => Beginning): Action => ({
    run: async () => openEditor(begin(await import('./editor/beginnings'))),
  });
  return {
    ...EVERYWHERE,
    ...OPENING,
    ...gameActions(),
    newLevel: edit((editor) => editor.fromNothing()),
    ...(place && {
      editCopy: edit((editor) => editor.fromLevel(place.entry)),
      editPack: edit((editor) => editor.fromPack(place.pack)),
    }),
    ...(session && { editPosition: edit((editor) => editor.fromPosition(session)) }),
  };
}

export async function recoverEdits(): Promise<void> {
  const beginning = await (await import('./editor/beginnings')).fromKeptDraft();
  if (!beginning) return;
  await openEditor(beginning);
  say(t('editsRecovered'));
}

async function openEditor(beginning: Beginning): Promise<void> {
  const { EditorMode } = await import('./editor/mode');
  const packBefore = pack;
  /** A pack that was saved is the one to play next, unless another has been asked for since. */
  const leave = async (saved: { path: string; levelNumber: number } | null): Promise<void> => {
    await playSokoban();
    if (saved && (pack === packBefore || !packBefore)) void desktop.openPack(saved.path, saved.levelNumber);
  };
  switchMode(() => new EditorMode(beginning, EVERYWHERE, leave));
}

function gameActions(): Actions {
  const entry = (id: CommandId, load: () => Promise<{ GAME: BoardGame }>): Actions => ({
    [id]: {
      async run() {
        const [{ GameMode }, { GAME }] = await Promise.all([import('./games/mode'), load()]);
        const exits = {
          ...EVERYWHERE,
          ...OPENING,
          ...gameActions(),
          playSokoban: { run: playSokoban },
          [id]: undefined,
        };
        dismissProblem();
        switchMode(() => new GameMode(GAME, exits));
      },
    },
  });
  return {
    ...entry('playConnectFour', () => import('../shared/games/connect-four/game')),
    ...entry('playGomoku', () => import('../shared/games/gomoku/game')),
  };
}
