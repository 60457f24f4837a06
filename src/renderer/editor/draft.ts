import { batch, computed, signal } from '@preact/signals';
import { History } from '../../shared/history/history';
import { type Draft, type DraftLevel, newLevel, type SourceFile } from '../../shared/packs/editor/draft';
import { inspect } from '../../shared/packs/editor/inspect';
import { emptyRoom } from '../../shared/packs/editor/sketch';
import type { Board } from '../../shared/sokoban/board';

/** Edits with the same gesture, such as one stroke or typing in one field, are undone together. */
export type Gesture = string | object;

interface Edit {
  before: Draft;
  after: Draft;
  gesture: Gesture;
}

const NEW_ROOM = { width: 10, height: 8 };

export function blankLevel(author: string | null = null): DraftLevel {
  return newLevel(emptyRoom(NEW_ROOM), 'New Level', author);
}

export function draftOf(level: DraftLevel): Draft {
  return {
    header: { title: 'My Levels', author: null, email: null, url: null, notes: '' },
    levels: [level],
    index: 0,
  };
}

let history = new History<Edit>();

export const draft = signal(draftOf(blankLevel()));
export const canUndo = signal(false);
export const canRedo = signal(false);
/** The file that Save writes. */
export const file = signal<SourceFile | null>(null);
/** The draft as it was opened or last saved. Null if even that is saved nowhere. */
export const saved = signal<Draft | null>(null);

export const isUnsaved = computed(
  () => draft.value.levels !== saved.value?.levels || draft.value.header !== saved.value.header,
);
export const edited = computed(() => draft.value.levels[draft.value.index] as DraftLevel);
export const board = computed(() => edited.value.board);
export const inspection = computed(() => inspect(board.value));

function show(next: Draft): void {
  batch(() => {
    draft.value = next;
    canUndo.value = history.depth > 0;
    canRedo.value = history.depth < history.length;
  });
}

export function beginDraft(start: Draft, source: SourceFile | null, isSaved: boolean): void {
  history = new History(() => false);
  batch(() => {
    show(start);
    file.value = source;
    saved.value = isSaved ? start : null;
  });
}

/** The last edit, if this gesture made it and nothing has happened since. */
function editUnderWay(gesture: Gesture): Edit | undefined {
  const last = history.moveAt(history.depth - 1);
  return last?.gesture === gesture &&
    last.after === draft.value &&
    last.after !== saved.value &&
    !canRedo.value
    ? last
    : undefined;
}

export function draftBefore(gesture: Gesture): Draft {
  return editUnderWay(gesture)?.before ?? draft.value;
}

export function commit(changes: Partial<Draft>, gesture: Gesture = {}): void {
  const edit = { before: draftBefore(gesture), after: { ...draft.value, ...changes }, gesture };
  if (editUnderWay(gesture)) history.undo();
  history.play(edit);
  show(edit.after);
}

export function editLevel(changes: Partial<DraftLevel>, gesture?: Gesture): void {
  const { levels, index } = draft.value;
  commit({ levels: levels.with(index, { ...edited.value, ...changes }) }, gesture);
}

export function editBoard(next: Board, gesture?: Gesture): void {
  if (next.join('\n') !== board.value.join('\n')) editLevel({ board: next }, gesture);
}

/** Looking at another level is no edit. */
export function showLevel(index: number): void {
  if (draft.value.levels[index]) show({ ...draft.value, index });
}

export function undo(): void {
  show(history.undo()?.before ?? draft.value);
}

export function redo(): void {
  show(history.redo()?.after ?? draft.value);
}
