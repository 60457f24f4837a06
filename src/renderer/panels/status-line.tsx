import type { JSX } from 'preact';
import { figure } from '../../shared/words';
import { currentGame } from '../state/game';
import { statusMessage } from '../state/messages';
import { statusHint } from './status-hint';

export function StatusLine(): JSX.Element {
  const message = statusMessage.value;
  return (
    <div class="status-line" role="status">
      <div class="counts">
        <Counts />
      </div>{' '}
      <div class={message ? 'message' : 'message idle'} title={message}>
        {message || statusHint.value}
      </div>
    </div>
  );
}

function Counts(): JSX.Element | null {
  const game = currentGame();
  if (!game) return null;
  const { moves, maxMoves, movesOverLimit, position, level, isCompleted } = game;
  return (
    <>
      <span class={movesOverLimit > 0 ? 'over-limit' : undefined}>
        Moves <b>{figure(moves)}</b>
        {maxMoves !== null && <small> of at most {figure(maxMoves)}</small>}
        {movesOverLimit > 0 && <b> ({figure(movesOverLimit)} over)</b>}
      </span>{' '}
      <span>
        {game.isReverse ? 'Pulls' : 'Pushes'} <b>{figure(position.pushes)}</b>
      </span>{' '}
      <span>
        On goals <b>{figure(position.boxesOnGoals)}</b>
        <small> of {figure(level.boxCount)}</small>
      </span>{' '}
      {isCompleted && (
        <b class={movesOverLimit > 0 ? undefined : 'completed'}>
          Completed{maxMoves !== null && (movesOverLimit > 0 ? ' over the limit' : ' within the limit')}
        </b>
      )}
    </>
  );
}
