import { Copy, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { capitalized, count, figure } from '../../../shared/base/words';
import { HELP_NAMES } from '../../../shared/progress/progress';
import { bestsOf } from '../../../shared/progress/ranking';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { replaySolution } from '../../commands/replay';
import { askForName } from '../../state/dialog';
import { openLevel } from '../../state/level';
import { Button } from '../../ui/button';
import { ActionList } from '../action-list';
import { copyLurd } from '../clipboard/copy';
import {
  deleteSolution,
  fileSolutions,
  nameSolution,
  ownSolutions,
  type ScoredSolution,
  unaidedSolutions,
} from './solutions';

const byMoves = (a: ScoredSolution, b: ScoredSolution): number => compareByMoves(a.score, b.score);

export function SolutionsTab(): JSX.Element {
  const listed = [...ownSolutions.value.toSorted(byMoves), ...fileSolutions.value.toSorted(byMoves)];
  if (listed.length === 0)
    return <p class="empty">Every solution that you find for this level is kept here.</p>;
  return (
    <ActionList
      label="Solutions"
      items={listed}
      keyOf={(solution) => (solution.own ? solution.lurd : solution)}
      rowHeight={6.75}
      use={{
        text: 'Replay',
        icon: Play,
        run: ({ lurd, own }) => replaySolution(lurd, own ? own.help : 'file'),
      }}
      isEditable={({ own }) => own !== null}
      onName={({ own }) =>
        own && askForName('Name the solution', own.name, (name) => nameSolution(own, name))
      }
      onDelete={({ own }) => own && deleteSolution(own)}
      moreButtons={({ lurd }) => <Button icon={Copy} name="Copy as LURD" onClick={() => copyLurd(lurd)} />}
    >
      {(solution) => <SolutionCard solution={solution} />}
    </ActionList>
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
        {own?.help && <small>{capitalized(HELP_NAMES[own.help])}</small>}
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
