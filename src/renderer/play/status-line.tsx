import type { JSX } from 'preact';
import { figure } from '../../shared/base/words';
import { StatusFrame } from '../panels/status-frame';
import { statusHint } from '../panels/status-hint';
import { currentGame } from './session';

export function StatusLine(): JSX.Element {
  return (
    <StatusFrame hint={statusHint.value}>
      <Counts />
    </StatusFrame>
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
