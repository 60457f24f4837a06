import { t } from '../../shared/messages/text';
import type { Draft, DraftLevel, SourceFile } from '../../shared/packs/editor/draft';
import { draftLevelOf, newLevel, parseDraft } from '../../shared/packs/editor/draft';
import { emptyRoom } from '../../shared/packs/editor/sketch';
import type { PackLevel } from '../../shared/packs/pack';
import { boardOf } from '../../shared/sokoban/position';
import type { OpenPack } from '../library/open-pack';
import type { PlaySession } from '../play/session';
import { desktop } from '../shell/desktop';

/** What the editor opens on. */
export interface Beginning {
  draft: Draft;
  /** The file that Save writes. */
  file?: SourceFile | null;
  isUnsaved?: boolean;
}

const NEW_ROOM = { width: 10, height: 8 };

export function blankLevel(author: string | null = null): DraftLevel {
  return newLevel(emptyRoom(NEW_ROOM), t('draftNewLevel'), author);
}

function draftOf(level: DraftLevel): Draft {
  return {
    header: { title: t('draftNewPack'), author: null, email: null, url: null, notes: '' },
    levels: [level],
    index: 0,
  };
}

export function fromNothing(): Beginning {
  return { draft: draftOf(blankLevel()) };
}

export function fromLevel(entry: PackLevel): Beginning {
  return { draft: draftOf(draftLevelOf(entry)) };
}

export function fromPosition({ game, entry }: PlaySession): Beginning {
  return { draft: draftOf(newLevel(boardOf(game.position), entry.title, entry.author)) };
}

export function fromPack({ info: { header, source, stamp }, levels, levelNumber }: OpenPack): Beginning {
  const { warnings: _warnings, encodingDoubt: _encodingDoubt, ...kept } = header;
  return {
    draft: { header: kept, levels: levels.map(draftLevelOf), index: levelNumber - 1 },
    file: stamp ? { path: source, stamp } : null,
  };
}

/** What a crash or a logout left unsaved. */
export async function fromKeptDraft(): Promise<Beginning | null> {
  const kept = parseDraft((await desktop.recoverDraft()) ?? '');
  if (!kept.ok) return null;
  const { header, levels, index, file } = kept.value;
  return { draft: { header, levels, index }, file, isUnsaved: true };
}
