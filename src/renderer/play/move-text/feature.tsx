import { runCommand } from '../../shell/commands';
import type { Action } from '../../shell/modes';
import type { PlayFeature } from '../feature';
import { optimizeRange } from './range-menu';

export const MOVE_TEXT: PlayFeature = {
  actions(session) {
    const { moveText } = session;
    const onRange = (run: Action['run']): Action => ({ run, isEnabled: () => moveText.range !== null });
    return {
      deleteMoves: onRange(() => {
        moveText.deleteRange();
        // Only the text shows what is left after a blocked move.
        if (moveText.playable < moveText.length) runCommand('showMoves');
      }),
      ...(session.isKept && { optimizeMoves: onRange(() => optimizeRange(session, 'moves')) }),
      keepMacro: onRange(async () => (await import('./macro-dialog')).keepMacro(moveText.selected)),
      playMacro: {
        run: async () => (await import('./macro-dialog')).showMacros(session),
        isEnabled: () => !session.game.isCompleted,
      },
    };
  },

  stop({ moveText }) {
    const { range } = moveText;
    moveText.deselect();
    return range !== null;
  },
};
