import { computed, untracked } from '@preact/signals';
import { MAX_LEVELS } from '../../shared/base/limits';
import { t, textOf } from '../../shared/messages/text';
import type { DraftFile, DraftLevel, SourceFile } from '../../shared/packs/editor/draft';
import { columnName, rowName } from '../../shared/sokoban/grid';
import { autosave } from '../shell/autosave';
import { desktop } from '../shell/desktop';
import { announce, confirmDone, dismissProblem, reportProblem, say } from '../shell/messages';
import { Scope } from '../shell/scope';
import type { Beginning } from './beginnings';
import { blankLevel } from './beginnings';
import { EditedPack } from './draft';
import { Painting } from './painting';
import { Judge } from './verdict';

/** One visit to the editor: the pack, its file, and the work on it. */
export class EditorSession extends Scope {
  readonly pack: EditedPack;
  readonly painting: Painting;
  readonly judge: Judge;
  /** The file that Save writes. */
  #file: SourceFile | null;
  #hasSaved = false;

  constructor({ draft, file = null, isUnsaved }: Beginning) {
    super();
    this.pack = new EditedPack(draft, isUnsaved);
    this.painting = new Painting(this.pack);
    this.judge = new Judge(this, this.pack);
    this.#file = file;
    this.#keepUnsavedWork();
    this.#narrate();
  }

  /** Where to go on playing, if anything was saved on this visit. */
  get savedPlace(): { path: string; levelNumber: number } | null {
    const { saved, draft } = this.pack;
    if (!this.#hasSaved || !this.#file || !saved) return null;
    return { path: this.#file.path, levelNumber: Math.min(draft.index + 1, saved.levels.length) };
  }

  addLevel(level: DraftLevel = blankLevel(this.pack.draft.header.author)): void {
    if (!this.pack.addLevel(level)) say(t('editorPackLimit', { limit: MAX_LEVELS }));
  }

  /** Says whether the draft is now saved. */
  async save(asksWhere: boolean): Promise<boolean> {
    const { draft } = this.pack;
    dismissProblem();
    const outcome = await desktop.saveDraft({
      json: this.#json(),
      title: draft.header.title,
      file: this.#file,
      asksWhere,
      hasMoves: draft.levels.some(
        ({ solutions, savedGames }) => solutions.length > 0 || Boolean(savedGames?.length),
      ),
    });
    if (!outcome.ok) reportProblem(textOf(outcome.error));
    if (!outcome.ok || !outcome.value) return false;
    this.#file = outcome.value.file;
    this.#hasSaved = true;
    this.pack.markSaved(draft);
    confirmDone(outcome.value.confirmation);
    return true;
  }

  /** False if the player would rather go on editing. */
  async mayClose(): Promise<boolean> {
    const choice = this.pack.isUnsaved
      ? await desktop.askBeforeClosing(this.pack.draft.header.title)
      : 'discard';
    return choice === 'discard' || (choice === 'save' && (await this.save(false)));
  }

  #json(): string {
    return JSON.stringify({ ...this.pack.draft, version: 1, file: this.#file } satisfies DraftFile);
  }

  /** Keeps it where it survives a crash, until the editor is closed. */
  #keepUnsavedWork(): void {
    const { pack } = this;
    const send = (): void => void desktop.keepDraft(pack.isUnsaved && !this.isClosed ? this.#json() : null);
    const flush = autosave(this, () => pack.isUnsaved && pack.draft, send);
    // The main process has to know at once whether closing needs a question.
    this.watch(() => {
      void pack.isUnsaved;
      untracked(flush);
    });
    this.onClose(send);
  }

  /** Tells a screen reader what is under the cursor, the brush and the verdict. */
  #narrate(): void {
    const { pack, painting, judge } = this;
    const describeCursor = (): string => {
      const {
        cursor: [x, y],
        selection,
      } = painting;
      const symbol = pack.board[y]?.[x] ?? ' ';
      const pieces = '$*'.includes(symbol) ? 'box' : '@+'.includes(symbol) ? 'player' : 'none';
      const content =
        symbol === '#'
          ? t('spokenWall')
          : t('.*+'.includes(symbol) ? 'spokenGoal' : 'spokenFloor', { pieces });
      const { width = 0, height = 0 } = selection ?? {};
      return t('editorSpokenCursor', { square: columnName(x) + rowName(y), content, width, height });
    };
    this.watch(() => announce('cursor', describeCursor()));
    this.watch(() => announce('message', t('editorSpokenBrush', { brush: painting.brush })));
    const verdict = computed(() => judge.text);
    this.watch(() => void (verdict.value && announce('board', verdict.value)));
  }
}
