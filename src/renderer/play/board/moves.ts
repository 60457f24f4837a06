import { REFUSAL } from '../../../shared/app/sound';
import { MAX_MOVES } from '../../../shared/base/limits';
import { t } from '../../../shared/messages/text';
import type { Step, Vector } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { inverseOf, orientVector } from '../../../shared/sokoban/orientation';
import { describeBlock } from '../../../shared/sokoban/speech';
import type { PlaySession } from '../session';

const SLOWEST_STEP = 30;
const LONGEST_JOURNEY = 500;
const CURSOR_LEAP = 5;

/** An arrow key means a direction on the screen: for the cursor while that shows, and otherwise for the player. */
function steer(
  session: PlaySession,
  onScreen: Vector,
  cursorStride: number,
  movePlayer: (game: Game, dx: number, dy: number) => void,
): void {
  const [dx, dy] = orientVector(inverseOf(session.view.orientation), onScreen);
  if (session.pointing.cursor === null) {
    session.playback.stop();
    session.advance((game) => movePlayer(game, dx, dy));
  } else session.pointing.moveCursor(dx * cursorStride, dy * cursorStride);
}

export function takeStep(session: PlaySession, onScreen: Vector, pulls = false): void {
  steer(session, onScreen, 1, (game, dx, dy) => {
    if (game.isLineFull) session.services.say(t('lineFull', { limit: MAX_MOVES }));
    else if (!game.tryMove(dx, dy, { pulls })) bump(session, describeBlock(game, [dx, dy], pulls));
  });
}

/** Walks on until a wall or a box is in the way. */
export function runOn(session: PlaySession, onScreen: Vector): void {
  steer(session, onScreen, CURSOR_LEAP, (game, dx, dy) => {
    const { level, position, moves } = game;
    const isClear = (): boolean => !position.boxes[position.player + dx + dy * level.stride];
    while (isClear() && game.tryMove(dx, dy, { beginsAction: game.moves === moves }));

    if (game.moves === moves) bump(session, t(isClear() ? 'runStoppedByWall' : 'runStoppedByBox'));
  });
}

function bump({ game, services }: PlaySession, reason: string): void {
  if (game.isCompleted) return;
  services.playSound(REFUSAL);
  services.announce('board', reason);
}

/** Makes the moves of one click, briskly enough that a long way takes no longer than a short one. */
export function travel(session: PlaySession, steps: readonly Step[], origin: string | null = null): void {
  const { prefersReducedMotion } = session.services;
  let made = 0;
  session.playback.start({
    isBrief: true,
    delay: () => (prefersReducedMotion.value ? 0 : Math.min(SLOWEST_STEP, LONGEST_JOURNEY / steps.length)),
    advance(count) {
      session.advance((game) => {
        for (const step of steps.slice(made, made + count))
          game.tryStep(step, { beginsAction: made++ === 0, origin });
      });
      return made < steps.length && !session.game.isCompleted;
    },
  });
}
