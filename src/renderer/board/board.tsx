import type { JSX } from 'preact';
import { BoardCanvas } from '../canvas/board-canvas';
import { BoardView } from '../play/board/board-view';
import { listenToPointer } from '../play/board/mouse';
import { shortcutOf } from '../shell/shortcuts';

export function Board(): JSX.Element {
  return (
    <BoardCanvas
      help={`Arrow keys move. ${shortcutOf('describe')} describes the position, ${shortcutOf('toggleCursor')} explores it square by square, and ${shortcutOf('showKeys')} lists the keys.`}
      attach={(canvas) => {
        listenToPointer(canvas);
        return new BoardView(canvas);
      }}
    />
  );
}
