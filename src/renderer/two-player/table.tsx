import type { JSX } from 'preact';
import { BoardCanvas, type CanvasUser, pixelOf } from '../board/board-canvas';
import { act, runCommand } from '../commands/run';
import { giveKeysToBoard } from '../focus';
import { shortcutOf } from '../shortcuts';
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
  // These keys have other owners in the table of commands, which have no use here.
  canvas.addEventListener('keydown', (event) => {
    const move = game.moveForKey?.(event.key) ?? null;
    if (event.ctrlKey || event.metaKey || event.altKey || (move === null && event.key !== ' ')) return;
    event.preventDefault();
    if (event.repeat) return;
    if (move === null) runCommand('useCursor');
    else act(() => playByHand(session, move));
  });
  return view;
}
