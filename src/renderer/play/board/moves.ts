import { REFUSAL } from '../../../shared/app/sound';
import { MAX_MOVES } from '../../../shared/base/limits';
import { figure } from '../../../shared/base/words';
import type { Step, Vector } from '../../../shared/sokoban/direction';
import type { Game } from '../../../shared/sokoban/game';
import { nextStop, previousStop, type Stride } from '../../../shared/sokoban/lines/stops';
import { inverseOf, orientVector } from '../../../shared/sokoban/orientation';
import { describeBlock } from '../../../shared/sokoban/speech';
import { moveCursor } from '../../commands/cursor';
import { say } from '../../shell/messages';
import { finishPlayback, isPlayingBack, startPlayback, stopPlayback } from '../../shell/playback';
import { playSound } from '../../shell/sound';
import { announce } from '../../state/announcement';
import { cursor } from '../../state/selection';
import { prefersReducedMotion } from '../../ui/theme';
import { advanceGame, changeGame, currentGame } from '../session';
import { orientation } from './view';

const SLOWEST_STEP = 30;
const LONGEST_JOURNEY = 500;
const CURSOR_LEAP = 5;

/** An arrow key means a direction on the screen: for the cursor while that shows, and otherwise for the player. */
function steer(
  onScreen: Vector,
  cursorStride: number,
  movePlayer: (game: Game, dx: number, dy: number) => void,
): void {
  const [dx, dy] = orientVector(inverseOf(orientation.value), onScreen);
  if (cursor.value === null) {
    stopPlayback();
    advanceGame((game) => movePlayer(game, dx, dy));
  } else moveCursor(dx * cursorStride, dy * cursorStride);
}

export function move(onScreen: Vector, pulls = false): void {
  steer(onScreen, 1, (game, dx, dy) => {
    if (game.isLineFull) say(`A line of play is limited to ${figure(MAX_MOVES)} moves`);
    else if (!game.tryMove(dx, dy, { pulls })) bump(game, describeBlock(game, [dx, dy], pulls));
  });
}

function bump(game: Game, reason: string): void {
  if (game.isCompleted) return;
  playSound(REFUSAL);
  announce('board', reason);
}

/** Walks on until a wall or a box is in the way. */
export function run(onScreen: Vector): void {
  steer(onScreen, CURSOR_LEAP, (game, dx, dy) => {
    const { level, position, moves } = game;
    const isClear = (): boolean => !position.boxes[position.player + dx + dy * level.stride];
    while (isClear() && game.tryMove(dx, dy, { beginsAction: game.moves === moves }));
    if (game.moves === moves) bump(game, `Stopped by a ${isClear() ? 'wall' : 'box'}.`);
  });
}

/** Makes the moves of one click, briskly enough that a long way takes no longer than a short one. */
export function travel(steps: readonly Step[], origin: string | null = null): void {
  let made = 0;
  startPlayback({
    isBrief: true,
    delay: () => (prefersReducedMotion.value ? 0 : Math.min(SLOWEST_STEP, LONGEST_JOURNEY / steps.length)),
    advance(count) {
      advanceGame((game) => {
        for (const step of steps.slice(made, made + count))
          game.tryStep(step, { beginsAction: made++ === 0, origin });
      });
      return made < steps.length && !currentGame()?.isCompleted;
    },
  });
}

export function undo(stride: Stride): void {
  stopPlayback();
  changeGame((game) => game.undo(previousStop(game.history, stride)));
}

export function redo(stride: Stride): void {
  stopPlayback();
  advanceGame((game) => game.goTo(nextStop(game.history, stride)));
}

export function redoAll(): void {
  if (isPlayingBack.value) finishPlayback();
  else advanceGame((game) => game.goTo(game.lineLength));
}

export function restart(): void {
  stopPlayback();
  changeGame((game) => {
    game.restart();
    if (game.canUndo) say('Restarted. Undo takes it back, and Redo replays your moves');
  });
}
