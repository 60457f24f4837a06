import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import type { Stride } from '../../../shared/sokoban/game';
import type { Action } from '../../shell/modes';
import { showTab } from '../../shell/side-panel';
import { Segments } from '../../ui/controls';
import { NoteField } from '../annotations/feature';
import type { PlayFeature, SessionProps } from '../feature';
import { MovePane } from '../move-text/pane';
import { BookmarkList } from './bookmark-list';
import { LineList } from './line-list';
import './history.css';

const SECTIONS = { lines: LineList, moves: MovePane, bookmarks: BookmarkList, note: NoteField };
type Section = keyof typeof SECTIONS;

const section = signal<Section>('lines');

export const HISTORY: PlayFeature = {
  actions(session) {
    const { lines } = session;
    const hasLine = (): boolean => session.game.lineLength > 0;
    const undo = (stride: Stride): Action => ({
      run: () => lines.undo(stride),
      isEnabled: () => session.game.canUndo,
    });
    const redo = (stride: Stride): Action => ({
      run: () => lines.redo(stride),
      isEnabled: () => session.game.canRedo,
    });
    return {
      undo: undo('step'),
      redo: redo('step'),
      undoPush: undo('push'),
      redoPush: redo('push'),
      undoAction: undo('action'),
      redoAction: redo('action'),
      redoAll: {
        run: () => lines.redoAll(),
        isEnabled: () => session.playback.isPlaying || session.game.canRedo,
      },
      restart: { run: () => lines.restart(), isEnabled: () => session.game.moves > 0 },
      replay: { run: () => lines.toggleReplay(1), isEnabled: hasLine },
      replayBackwards: { run: () => lines.toggleReplay(-1), isEnabled: hasLine },
      showMoves: { run: () => showSection('moves') },
      ...(session.isKept && {
        bookmark: { run: () => session.bookmarks.markPosition(), isEnabled: () => !session.isReverse },
        previousBookmark: { run: () => session.bookmarks.goToNext(-1), isEnabled: () => !session.isReverse },
        nextBookmark: { run: () => session.bookmarks.goToNext(1), isEnabled: () => !session.isReverse },
      }),
      ...(session.sandbox.home.isKept && { showNote: { run: () => showSection('note') } }),
    };
  },

  tab: {
    id: 'history',
    command: 'showHistory',
    show: () => showSection('lines'),
    Content: HistoryTab,
  },
};

function showSection(wanted: Section): void {
  section.value = wanted;
  showTab('history');
}

function HistoryTab({ session }: SessionProps): JSX.Element {
  const Content = SECTIONS[section.value];
  return (
    <>
      <Segments<Section>
        options={[
          ['lines', t('historyLines')],
          ['moves', t('historyMoves')],
          ['bookmarks', t('historyBookmarks')],
          ['note', t('command.showNote')],
        ]}
        chosen={section.value}
        onChoose={(chosen) => (section.value = chosen)}
      />
      <Content session={session} />
    </>
  );
}
