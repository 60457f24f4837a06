import type { ReadonlySignal } from '@preact/signals';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../shared/messages/text';
import { NO_PROGRESS } from '../../shared/progress/progress';
import { playActions } from '../play/actions';
import { sokobanHelp } from '../play/help/help';
import { PlaySession } from '../play/session';
import { desktop } from '../shell/desktop';
import type { Actions, Help, HelpRow, Mode } from '../shell/modes';
import type { Playback } from '../shell/playback';
import { SERVICES } from '../shell/services';
import { directionKeysOf, shortcutsOf } from '../shell/shortcuts';
import { editingActions } from './actions';
import type { Beginning } from './beginnings';
import { EditorView, TrialView } from './editor-view';
import { EditorSession } from './session';
import './editor.css';

type Leave = (saved: EditorSession['savedPlace']) => Promise<void>;

/** Editing a pack, and trying its levels out. */
export class EditorMode implements Mode {
  readonly #session: EditorSession;
  readonly #trial = signal<PlaySession | null>(null);
  readonly #actions: ReadonlySignal<Actions>;

  /** `common` are the commands that work in every mode. `leave` has to put another mode in this one's place. */
  constructor(beginning: Beginning, common: Actions, leave: Leave) {
    const session = new EditorSession(beginning);
    this.#session = session;
    const closeEditor = async (): Promise<boolean> => {
      if (!(await session.mayClose())) return false;
      await leave(session.savedPlace);
      return true;
    };
    this.#actions = computed(() => {
      const trial = this.#trial.value;
      return {
        ...common,
        ...(trial ? playActions(trial) : editingActions(session)),
        tryLevel: {
          run: () => (trial ? this.#endTrial(trial) : this.#startTrial()),
          isEnabled: () => session.pack.inspection.level !== null,
        },
        closeEditor: { run: closeEditor },
        closeWindow: { run: async () => desktop.answerClosing(await closeEditor()) },
      };
    });
  }

  get actions(): Actions {
    return this.#actions.value;
  }

  get title(): string {
    const { isUnsaved, level, draft } = this.#session.pack;
    return t('editorWindowTitle', { isUnsaved, level: level.title, pack: draft.header.title });
  }

  get view(): JSX.Element {
    const trial = this.#trial.value;
    return trial ? <TrialView session={trial} /> : <EditorView session={this.#session} />;
  }

  get playback(): Playback | undefined {
    return this.#trial.value?.playback;
  }

  help(): Help {
    if (this.#trial.value) return sokobanHelp();
    const rows: HelpRow[] = [
      [t('inputMove'), directionKeysOf('move')],
      [t('inputPaint'), [...shortcutsOf('useCursor'), '# $ . @ * +']],
      [t('inputSelect'), directionKeysOf('run').slice(0, 1)],
      [t('inputMoveSelection'), directionKeysOf('pull')],
    ];
    return { rules: t('editorRules'), groups: [[t('inputDrawing'), rows]] };
  }

  beforeInput(): void {
    this.#trial.value?.beforeInput();
  }

  mayClose(): Promise<boolean> {
    return this.#session.mayClose();
  }

  close(): void {
    this.#trial.value?.close();
    this.#session.close();
  }

  #startTrial(): void {
    const {
      level: entry,
      inspection: { level },
    } = this.#session.pack;
    if (level)
      this.#trial.value = new PlaySession(
        { entry: { ...entry, solutions: [], problem: null }, level },
        NO_PROGRESS,
        SERVICES,
      );
  }

  #endTrial(trial: PlaySession): void {
    trial.close();
    for (const { lurd } of trial.solutions.stored) this.#session.judge.offer(lurd);
    this.#trial.value = null;
  }
}
