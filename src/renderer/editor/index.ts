import { type DraftLevel, newLevel, parseDraft } from '../../shared/packs/editor/draft';
import type { PackLevel } from '../../shared/packs/pack';
import type { Board } from '../../shared/sokoban/board';
import { boardOf } from '../../shared/sokoban/board-of';
import { currentEntry, levelNumber, shownPack } from '../library/open-pack';
import { currentGame } from '../play/session';
import { desktop } from '../shell/desktop';
import { say } from '../shell/messages';
import { blankLevel, draft, draftOf } from './draft';
import { openEditor } from './mode';
import { addLevel } from './pack-edits';
import './editor.css';

const inheriting = (entry: PackLevel): DraftLevel => ({ ...entry, ancestor: entry.board });

export function editNewLevel(): void {
  openEditor(draftOf(blankLevel()), null, true);
}

export function editCopyOfLevel(): void {
  if (currentEntry.value) openEditor(draftOf(inheriting(currentEntry.value)), null, true);
}

export function editCopyOfPosition(): void {
  const [game, entry] = [currentGame(), currentEntry.value];
  if (game && entry)
    openEditor(draftOf(newLevel(boardOf(game.position), entry.title, entry.author)), null, true);
}

export function editPack(): void {
  if (!shownPack.value) return;
  const { header, levels, source, stamp } = shownPack.value;
  const { warnings: _warnings, isEncodingInDoubt: _isEncodingInDoubt, ...kept } = header;
  openEditor(
    { header: kept, levels: levels.map(inheriting), index: levelNumber.value - 1 },
    stamp ? { path: source, stamp } : null,
    true,
  );
}

export function addGeneratedLevel(board: Board, title: string): void {
  addLevel(newLevel(board, title, draft.value.header.author));
}

export async function recoverDraft(): Promise<void> {
  const kept = parseDraft((await desktop.recoverDraft()) ?? '');
  if (!kept.ok) return;
  const { header, levels, index, file } = kept.value;
  openEditor({ header, levels, index }, file, false);
  say('These edits were not saved, and have been brought back');
}
