import type { Measure } from '../../../shared/sokoban/scores';
import type { Action } from '../../shell/modes';
import type { PlayFeature } from '../feature';

export const SPLICING: PlayFeature = {
  actions(session) {
    const bestOfAll = (by: Measure): Action => ({
      run: () => session.splicing.keepBestOfAll(by),
      isEnabled: () => session.solutions.all.length > 0,
    });
    return {
      takeShorterWay: {
        run: () => session.splicing.takeShorterWay(),
        isEnabled: () => session.game.lineLength > 0,
      },
      ...(session.isKept && { bestOfAllByMoves: bestOfAll('moves'), bestOfAllByPushes: bestOfAll('pushes') }),
    };
  },

  statusHint: ({ splicing }) => splicing.hint,
};
