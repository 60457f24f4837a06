import { Copy, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { count, figure } from '../../../shared/base/words';
import { t } from '../../../shared/messages/text';
import { bestsOf } from '../../../shared/progress/ranking';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { askForName } from '../../shell/dialog';
import { showTab } from '../../shell/side-panel';
import { Button } from '../../ui/button';
import { ActionList } from '../action-list';
import { copyLurd } from '../clipboard/feature';
import type { PlayFeature, SessionProps } from '../feature';
import type { ScoredSolution } from './solutions';

import './solutions.css';

export const SOLUTIONS: PlayFeature = {
  tab: {
    id: 'solutions',
    label: 'Solutions',
    command: 'showSolutions',
    show: () => showTab('solutions'),
    Content: SolutionsTab,
  },
};

function SolutionsTab({ session }: SessionProps): JSX.Element {
  const { solutions, lines } = session;
  const listed = solutions.all.sort(
    (a, b) => Number(!a.own) - Number(!b.own) || compareByMoves(a.score, b.score),
  );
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
        run: ({ lurd, own }) => lines.replaySolution(lurd, own ? own.help : 'file'),
      }}
      isEditable={({ own }) => own !== null}
      onName={({ own }) =>
        own && askForName('Name the solution', own.name, (name) => solutions.rename(own, name))
      }
      onDelete={({ own }) => own && solutions.delete(own)}
      moreButtons={({ lurd }) => <Button icon={Copy} name="Copy as LURD" onClick={() => copyLurd(lurd)} />}
    >
      {(solution) => <SolutionCard session={session} solution={solution} />}
    </ActionList>
  );
}

function SolutionCard({ session, solution }: SessionProps & { solution: ScoredSolution }): JSX.Element {
  const { title, score, own } = solution;
  const bests = bestsOf(session.solutions.unaided);
  const isBestByMoves = bests?.byMoves === solution;
  const isBestByPushes = bests?.byPushes === solution;
  const best = [isBestByMoves && 'moves', isBestByPushes && 'pushes'].filter(Boolean).join(' and ');
  const { maxMoves } = session.entry;
  return (
    <div class="card solution-card">
      <div class="card-heading">
        <b title={title}>{title}</b> {best && <small class="success">Best by {best}</small>}
        {!own && <small>From the file</small>}
        {own?.help && <small>{t('withHelp', { help: own.help })}</small>}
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
