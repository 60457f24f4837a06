import type { JSX } from 'preact';
import { shortcutOf } from '../shortcuts';
import { BoardCanvas } from './board-canvas';
import { BoardView } from './board-view';
import { listenToPointer } from './pointer';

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
