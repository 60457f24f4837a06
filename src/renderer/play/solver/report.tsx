import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listOf } from '../../../shared/messages/message';
import { t, textOf } from '../../../shared/messages/text';
import type { PackLevel } from '../../../shared/packs/pack';
import { originOf } from '../../../shared/progress/credit';
import { lengthOf } from '../../../shared/progress/ranking';
import { act } from '../../shell/commands';
import { Button } from '../../ui/button';
import type { SessionProps } from '../feature';
import type { SolverRun } from './solver';

function headline({ request, solution, ending }: SolverRun): string {
  const isOptimizing = request.task === 'optimize';
  if (ending === null) return t(isOptimizing || solution ? 'solverOptimizing' : 'solverSearching');
  if (solution)
    return isOptimizing
      ? t('solverImproved', { score: t('movesAndPushes', lengthOf(request.lurd)) })
      : t('solverSolved');
  if (ending === 'stopped') return t('solverStopped');
  if (!ending.ok) return t('solverFailed', { cause: ending.error });
  if (isOptimizing) return ending.value.proved ? t('solverNoneShorter', request) : t('solverNoneInTime');
  if (ending.value.status === 'unsolvable')
    return t(request.lurd ? 'solverPositionUnsolvable' : 'solverLevelUnsolvable');
  return t(ending.value.isOutOfMemory ? 'solverOutOfMemory' : 'solverOutOfTime');
}

function remarks({ request, solution, ending }: SolverRun, { maxMoves: limit }: PackLevel): string {
  if (!solution) return '';
  const isProved = ending !== null && ending !== 'stopped' && ending.ok && ending.value.proved;
  const proof =
    request.task === 'optimize'
      ? t('solverProved', request)
      : t(request.lurd ? 'solverProvedFromPosition' : 'solverProved', { by: 'moves' });
  return textOf(
    listOf('listSentences', [
      limit !== null && t('solverAgainstLimit', { over: Math.max(0, solution.length - limit), limit }),
      isProved && proof,
      ending && t('solverKept'),
    ]),
  );
}

export function SolverReport({ session, run }: SessionProps & { run: SolverRun }): JSX.Element {
  const { request, solution, ending, startedAt, positions, credit } = run;
  const report = useRef<HTMLElement>(null);
  useLayoutEffect(() => void report.current?.scrollIntoView({ block: 'nearest' }), [ending]);
  const elapsed = (Date.now() - startedAt) / 1000;
  const firstMove = request.task === 'solve' ? request.lurd.length : 0;
  return (
    <section ref={report} class="solver-report" aria-label={t('solverReport')}>
      <b aria-live="polite">{headline(run)}</b>{' '}
      {solution && <span>{t('movesCommaPushes', lengthOf(solution))}</span>}{' '}
      <small>{remarks(run, session.entry)}</small>{' '}
      {ending === null && (
        <>
          <progress value={elapsed} max={request.seconds} aria-label={t('solverTimeUsed')} />
          <small>{t('solverEffort', { seconds: Math.floor(elapsed), positions })}</small>
          <Button text={t('command.stop')} look="outlined" onClick={() => session.solver.stop()} />
        </>
      )}
      {ending && solution && (
        <Button
          text={t('solverPlay')}
          look="primary"
          onClick={() => act(() => session.lines.replaySolution(solution, originOf(credit), firstMove))}
        />
      )}
    </section>
  );
}
