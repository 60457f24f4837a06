import { MAX_LEVELS } from '../../shared/base/limits';
import { figure } from '../../shared/base/words';
import type { Draft, DraftLevel } from '../../shared/packs/editor/draft';
import { say } from '../shell/messages';
import { blankLevel, commit, draft, draftBefore, edited, type Gesture } from './draft';

/** After the level that is being edited. */
export function addLevel(level: DraftLevel = blankLevel(draft.value.header.author)): void {
  const { levels, index } = draft.value;
  if (levels.length < MAX_LEVELS) commit({ levels: levels.toSpliced(index + 1, 0, level), index: index + 1 });
  else say(`A pack is limited to ${figure(MAX_LEVELS)} levels`);
}

export function duplicateLevel(): void {
  addLevel({ ...edited.value, title: `${edited.value.title} (copy)` });
}

export function deleteLevel(): void {
  const { levels, index } = draft.value;
  if (levels.length > 1)
    commit({ levels: levels.toSpliced(index, 1), index: Math.min(index, levels.length - 2) });
}

export function shiftLevel(step: 1 | -1): void {
  const { levels, index } = draft.value;
  const other = levels[index + step];
  if (other)
    commit({ levels: levels.with(index, other).with(index + step, edited.value), index: index + step });
}

/** Levels with no author of their own follow the pack's. */
export function editHeader(changes: Partial<Draft['header']>, gesture: Gesture): void {
  // As they were when the typing began, since a half-typed name can be someone else's.
  const { header, levels } = draftBefore(gesture);
  const { author = header.author } = changes;
  const inherit = (level: DraftLevel): DraftLevel =>
    level.author === header.author ? { ...level, author } : level;
  commit(
    { header: { ...header, ...changes }, levels: author === header.author ? levels : levels.map(inherit) },
    gesture,
  );
}
