import { Copy, Play } from 'lucide-preact';
import type { JSX } from 'preact';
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
  if (listed.length === 0) return <p class="empty">{t('solutionsEmpty')}</p>;
  return (
    <ActionList
      label={t('command.showSolutions')}
      items={listed}
      keyOf={(solution) => (solution.own ? solution.lurd : solution)}
      rowHeight={6.75}
      use={{
        text: t('command.replay'),
        icon: Play,
        run: ({ lurd, own }) => lines.replaySolution(lurd, own ? own.help : 'file'),
      }}
      isEditable={({ own }) => own !== null}
      onName={({ own }) =>
        own && askForName(t('solutionNaming'), own.name, (name) => solutions.rename(own, name))
      }
      onDelete={({ own }) => own && solutions.delete(own)}
      moreButtons={({ lurd }) => (
        <Button icon={Copy} name={t('command.copyLurd')} onClick={() => copyLurd(lurd)} />
      )}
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
  const by = isBestByMoves ? (isBestByPushes ? 'both' : 'moves') : isBestByPushes && 'pushes';
  const { maxMoves } = session.entry;
  return (
    <div class="card solution-card">
      <div class="card-heading">
        <b title={title}>{title}</b> {by && <small class="success">{t('solutionBestBy', { by })}</small>}
        {!own && <small>{t('solutionFromFile')}</small>}
        {own?.help && <small>{t('withHelp', { help: own.help })}</small>}
      </div>{' '}
      <div class="card-heading">
        <span>{t('movesCommaPushes', score)}</span>{' '}
        {maxMoves !== null && (
          <small class={score.moves > maxMoves ? 'danger' : undefined}>
            {t('solutionAgainstLimit', { isOver: score.moves > maxMoves, limit: maxMoves })}
          </small>
        )}
      </div>{' '}
      <div class="measures">
        <small>{t('scoreBoxLines', score)}</small> <small>{t('scoreBoxChanges', score)}</small>{' '}
        <small>{t('scorePushingSessions', score)}</small> <small>{t('scorePlayerLines', score)}</small>
      </div>
    </div>
  );
}
