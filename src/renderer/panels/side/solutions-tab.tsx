import { useSignal } from '@preact/signals';
import { Copy, Pencil, Play, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { HELP_NAMES } from '../../../shared/progress/progress';
import { bestsOf } from '../../../shared/progress/ranking';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { asSentence, count, figure } from '../../../shared/words';
import { copyLurd } from '../../commands/copy';
import { replaySolution } from '../../commands/replay';
import { giveKeysToBoard } from '../../focus';
import { inTurn } from '../../queue';
import { askForName } from '../../state/dialog';
import { openLevel } from '../../state/level';
import {
  deleteSolution,
  fileSolutions,
  nameSolution,
  ownSolutions,
  type ScoredSolution,
  unaidedSolutions,
} from '../../state/solutions';
import { Button } from '../buttons';
import { PickList } from './pick-list';

const byMoves = (a: ScoredSolution, b: ScoredSolution): number => compareByMoves(a.score, b.score);

export function SolutionsTab(): JSX.Element {
  const chosen = useSignal('');
  const listed = [...ownSolutions.value.toSorted(byMoves), ...fileSolutions.value.toSorted(byMoves)];
  const keyOf = (index: number): string =>
    `${listed[index]?.own?.foundAt ?? index} ${listed[index]?.score.moves}`;
  const active = Math.max(
    0,
    listed.findIndex((_, index) => keyOf(index) === chosen.value),
  );
  const solution = listed[active];
  if (!solution) return <p class="empty">Every solution that you find for this level is kept here.</p>;

  const { own } = solution;
  const replay = (index = active): void => {
    giveKeysToBoard();
    inTurn(() => replaySolution(listed[index] ?? solution));
  };
  const name = (): void =>
    void (own && askForName('Name the solution', own.name, (text) => nameSolution(own, text)));
  const remove = (): void => void (own && deleteSolution(own));
  return (
    <>
      <PickList
        label="Solutions"
        count={listed.length}
        rowHeight={7.25}
        active={active}
        isCurrent={(index) => index === active}
        onActivate={(index) => {
          chosen.value = keyOf(index);
        }}
        onDoubleClick={replay}
        keys={{ Enter: replay, F2: name, Delete: remove }}
      >
        {(index) => <SolutionCard solution={listed[index] as ScoredSolution} />}
      </PickList>
      <div class="panel-actions">
        <Button icon={Play} text="Replay" tip="Replay (Enter)" onClick={() => replay()} />
        <Button icon={Copy} name="Copy as LURD" onClick={() => copyLurd(solution.lurd)} />
        <Button icon={Pencil} name="Name" tip="Name (F2)" disabled={!own} onClick={name} />
        <Button icon={Trash2} name="Delete" disabled={!own} onClick={remove} />
      </div>
    </>
  );
}

function SolutionCard({ solution }: { solution: ScoredSolution }): JSX.Element {
  const { title, score, own } = solution;
  const bests = bestsOf(unaidedSolutions.value);
  const isBestByMoves = bests?.byMoves === solution;
  const isBestByPushes = bests?.byPushes === solution;
  const best = [isBestByMoves && 'moves', isBestByPushes && 'pushes'].filter(Boolean).join(' and ');
  const maxMoves = openLevel.value?.entry.maxMoves ?? null;
  return (
    <div class="card solution-card">
      <div class="card-heading">
        <b title={title}>{title}</b> {best && <small class="success">Best by {best}</small>}
        {!own && <small>From the file</small>}
        {own?.help && <small>{asSentence(HELP_NAMES[own.help]).slice(0, -1)}</small>}
      </div>{' '}
      <div class="card-heading">
        <span>
          {count(score.moves, 'move')}, {count(score.pushes, 'push', 'pushes')}
        </span>{' '}
        {maxMoves !== null && (
          <small class={score.moves > maxMoves ? 'danger' : undefined}>
            {score.moves > maxMoves ? 'Over' : 'Within'} {figure(maxMoves)}
          </small>
        )}
      </div>{' '}
      <div class="measures">
        <small>{count(score.boxLines, 'box line')}</small>{' '}
        <small>{count(score.boxChanges, 'box change')}</small>{' '}
        <small>{count(score.pushingSessions, 'pushing session')}</small>{' '}
        <small>{count(score.playerLines, 'player line')}</small>
      </div>
    </div>
  );
}
