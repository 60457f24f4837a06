import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../../../shared/messages/text';
import { greaterHelp, isOwn } from '../../../shared/progress/credit';
import type { Measure } from '../../../shared/sokoban/scores';
import { compareByMoves } from '../../../shared/sokoban/scores';
import { act } from '../../shell/commands';
import { setPreferences } from '../../shell/preferences';
import { showTab } from '../../shell/side-panel';
import { Button } from '../../ui/button';
import { Select } from '../../ui/controls';
import type { PlayFeature, SessionProps } from '../feature';
import { SolverReport } from './report';

import './solver.css';

const TIME_LIMITS = [
  [10, 'solverSeconds', 10],
  [60, 'solverMinutes', 1],
  [600, 'solverMinutes', 10],
  [3600, 'solverHours', 1],
] as const;

/** The solution to optimise, by its moves. The player's best, unless another was chosen. */
const chosen = signal('');

export const SOLVER: PlayFeature = {
  stop({ solver }) {
    const { isBusy } = solver;
    solver.stop();
    return isBusy;
  },
  tab: {
    id: 'solver',
    command: 'showSolver',
    show: () => showTab('solver', '.solver button:enabled'),
    Content: SolverTab,
  },
};

function SolverTab({ session }: SessionProps): JSX.Element {
  const {
    solver,
    forward,
    game,
    entry,
    preferences: { solverSeconds: seconds },
  } = session;
  const { isBusy } = solver;
  const solve = (played: () => string) => () =>
    act(
      () =>
        void solver.start(
          { task: 'solve', lurd: played(), seconds, goodEnough: entry.maxMoves },
          { maker: 'solver', help: 'solver' },
        ),
    );
  const canSolveFromHere = game === forward && !forward.isCompleted;
  return (
    <div class="solver">
      <h2>{t('solveHeading')}</h2>
      <div class="button-pair">
        <Button
          text={t('solveFromHere')}
          look="outlined"
          disabled={isBusy || !canSolveFromHere}
          onClick={solve(() => forward.lurd())}
        />
        <Button text={t('solveFromStart')} look="outlined" disabled={isBusy} onClick={solve(() => '')} />
      </div>
      <h2>{t('optimizeHeading')}</h2>
      <Optimizer session={session} />
      <div class="setting">
        <span aria-hidden="true">{t('solverTimeLimit')}</span>
        <Select
          label={t('solverTimeLimit')}
          value={seconds}
          options={TIME_LIMITS.map(([limit, unit, amount]) => [limit, t(unit, { amount })])}
          onChoose={(solverSeconds) => setPreferences({ solverSeconds })}
        />
      </div>
      {solver.run && <SolverReport session={session} run={solver.run} />}
    </div>
  );
}

function Optimizer({ session: { solver, solutions, preferences } }: SessionProps): JSX.Element {
  const [{ isBusy }, seconds] = [solver, preferences.solverSeconds];
  const known = solutions.all.toSorted((a, b) => compareByMoves(a.score, b.score));
  const solution = known.find(({ lurd }) => lurd === chosen.value) ?? known.find(isOwn) ?? known[0];
  if (!solution) return <small>{t('optimizeNothing')}</small>;
  const credit = { maker: solution.maker, help: greaterHelp(solution.help, 'optimizer') };
  const optimize = (by: Measure) => () =>
    solver.start({ task: 'optimize', lurd: solution.lurd, by, seconds }, credit);
  return (
    <>
      <Select
        label={t('optimizeChoice')}
        value={solution.lurd}
        options={known.map(({ lurd, title, score }) => [
          lurd,
          t('solutionChoice', { length: t('movesCommaPushes', score), title }),
        ])}
        disabled={isBusy}
        onChoose={(lurd) => (chosen.value = lurd)}
      />
      <div class="button-pair">
        <Button text={t('optimizeMoves')} look="outlined" disabled={isBusy} onClick={optimize('moves')} />
        <Button text={t('optimizePushes')} look="outlined" disabled={isBusy} onClick={optimize('pushes')} />
      </div>
    </>
  );
}
