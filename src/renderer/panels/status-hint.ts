import { computed } from '@preact/signals';
import { count } from '../../shared/base/words';
import { squareName } from '../../shared/sokoban/grid';
import { UPRIGHT } from '../../shared/sokoban/orientation';
import { orientation } from '../play/board/view';
import { currentGame } from '../play/session';
import { shortcutOf } from '../shell/shortcuts';
import { cursor, draftArrow, selection } from '../state/selection';
import { reachedBefore } from '../state/settled';

/** What the status line says while it has no news: what can be done next. */
export const statusHint = computed((): string => {
  const game = currentGame();
  const [enter, esc] = [shortcutOf('useCursor'), shortcutOf('stop')];
  const verb = game?.isReverse ? 'pull' : 'push';
  if (game && cursor.value !== null) {
    const next = draftArrow.value
      ? 'ends the arrow'
      : selection.value
        ? `on a dot to ${verb} the box there`
        : 'walks there or picks a box';
    return `Square ${squareName(game.level, cursor.value)} · ${enter} ${next} · ${esc} cancels`;
  }
  if (selection.value) return `Click a dot to ${verb} the box there · ${esc} cancels`;
  const visit = reachedBefore.value;
  if (visit) {
    const when =
      visit.moves === 0
        ? 'This is the start again'
        : `You were here before, in ${count(visit.moves, 'move')}`;
    return `${when} · ${shortcutOf('takeShorterWay')} goes there`;
  }
  const isTurned = Object.values(orientation.value).join() !== Object.values(UPRIGHT).join();
  return isTurned
    ? 'The view is turned; Copy and Paste follow the file'
    : `${shortcutOf('showKeys')} shows the keys`;
});
