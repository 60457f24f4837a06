import { MAX_MOVES } from '../../../shared/base/limits';
import { t } from '../../../shared/messages/text';
import { originOf } from '../../../shared/progress/credit';
import { isPush, lurdOf, type Step, stepsOf, vectorOf } from '../../../shared/sokoban/direction';
import { type Game, startOf } from '../../../shared/sokoban/game';
import type { PlaySession } from '../session';

/** What comes of playing moves so many times over from where the player stands, up to the first that is blocked. */
export function rehearseMacro(game: Game, lurd: string, times: number): { made: Step[]; isBlocked: boolean } {
  const position = startOf(game.level, game.isReverse);
  const make = (step: Step): Step | null => position.tryMove(...vectorOf(step), isPush(step));
  for (const step of game.history.moves()) make(step);
  const steps = stepsOf(lurd);
  const made: Step[] = [];
  const most = Math.min(steps.length * times, MAX_MOVES - game.moves);
  while (made.length < most && !position.isSolved) {
    const step = make(steps[made.length % steps.length] as Step);
    if (!step) return { made, isBlocked: true };
    made.push(step);
  }
  return { made, isBlocked: false };
}

/** As one action. Moves that are known to be another's, or helped, stay so. */
export function playMacro(session: PlaySession, lurd: string, times: number): void {
  const { game, solutions, services } = session;
  session.playback.stop();
  const { made, isBlocked } = rehearseMacro(game, lurd, times);
  const known = solutions.find(game.lurd() + lurdOf(made));
  const origin = known ? originOf(known) : null;
  session.advance(() => {
    for (const [index, step] of made.entries())
      game.tryStep(step, { beginsAction: index === 0, origin, keepsOrigin: true });
  });
  services.confirmDone(t('macroPlayed', { moves: made.length, isBlocked }));
}
