import type { JSX } from 'preact';
import { BoardCanvas, type CanvasUser, pixelOf } from '../canvas/board-canvas';
import { act, runCommand } from '../shell/commands';
import { shortcutOf } from '../shell/shortcuts';
import { openDialog } from '../state/dialog';
import { boardHasKeys, giveKeysToBoard } from '../ui/focus';
import { pointWithMouse } from './cursor';
import { playByHand } from './play';
import type { Session } from './session';
import { TableView } from './table-view';

export function Table({ session }: { session: Session }): JSX.Element {
  const help = `${session.game.help} ${shortcutOf('describe')} lists the pieces.`;
  return <BoardCanvas help={help} attach={(canvas) => attach(canvas, session)} />;
}

function attach(canvas: HTMLCanvasElement, session: Session): CanvasUser {
  const { game } = session;
  const view = new TableView(canvas, session);
  canvas.addEventListener('pointermove', (event) => pointWithMouse(session, view.squareNear(pixelOf(event))));
  canvas.addEventListener('pointerleave', () => session.showsCursor.value || pointWithMouse(session, null));
  canvas.addEventListener('pointerdown', (event) => {
    giveKeysToBoard();
    const square = view.squareNear(pixelOf(event));
    if (event.button === 0 && square !== null) act(() => playByHand(session, game.moveAt(square)));
  });
  const onKeyDown = (event: KeyboardEvent): void => takeKey(event, session);
  window.addEventListener('keydown', onKeyDown, true);
  return {
    resize: (size) => view.resize(size),
    dispose() {
      view.dispose();
      window.removeEventListener('keydown', onKeyDown, true);
    },
  };
}

/** Space and the digits have other owners in the table of commands, which have no use here. */
function takeKey(event: KeyboardEvent, session: Session): void {
  const move = session.game.moveForKey?.(event.key) ?? null;
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  if (isModified || !boardHasKeys() || openDialog.value || (move === null && event.key !== ' ')) return;
  event.preventDefault();
  if (event.repeat) return;
  if (move === null) runCommand('useCursor');
  else act(() => playByHand(session, move));
}
