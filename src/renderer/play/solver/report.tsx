import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { count, figure } from '../../../shared/base/words';
import { textOf } from '../../../shared/messages/text';
import type { PackLevel } from '../../../shared/packs/pack';
import { spellScore } from '../../../shared/progress/ranking';
import { countPushes } from '../../../shared/sokoban/direction';
import { act } from '../../shell/commands';
import { Button } from '../../ui/button';
import type { SessionProps } from '../feature';
import type { SolverRun } from './solver';

const spellLength = (lurd: string): string => spellScore({ moves: lurd.length, pushes: countPushes(lurd) });

function headline({ request, solution, ending }: SolverRun): string {
  const isOptimizing = request.task === 'optimize';
  if (ending === null) return isOptimizing || solution ? 'Optimising…' : 'Searching…';
  if (solution) return isOptimizing ? `Improved on ${spellLength(request.lurd)}` : 'Solved';
  if (ending === 'stopped') return 'Stopped';
  if (!ending.ok) return `The search failed: ${textOf(ending.error)}`;
  if (isOptimizing)
    return ending.value.proved
      ? `No solution has fewer ${request.by}`
      : 'Nothing shorter was found in the time';
  if (ending.value.status === 'unsolvable')
    return request.lurd ? 'There is no solution from that position' : 'This level has no solution';
  return `Not known: the search ran out of ${ending.value.isOutOfMemory ? 'memory' : 'time'}`;
}

function remarks({ request, solution, ending }: SolverRun, { maxMoves }: PackLevel): string[] {
  if (!solution) return [];
  const isProved = ending !== null && ending !== 'stopped' && ending.ok && ending.value.proved;
  const measure =
    request.task === 'optimize' ? request.by : `moves${request.lurd ? ' from that position' : ''}`;
  return [
    maxMoves === null
      ? ''
      : `${solution.length > maxMoves ? `${figure(solution.length - maxMoves)} over` : 'Within'} the limit of ${figure(maxMoves)}.`,
    isProved ? `Proved to have the fewest ${measure}.` : '',
    ending ? 'It is kept in Solutions and History.' : '',
  ].filter(Boolean);
}

export function SolverReport({ session, run }: SessionProps & { run: SolverRun }): JSX.Element {
  const { request, solution, ending, startedAt, positions, help } = run;
  const report = useRef<HTMLElement>(null);
  useLayoutEffect(() => void report.current?.scrollIntoView({ block: 'nearest' }), [ending]);
  const elapsed = (Date.now() - startedAt) / 1000;
  const firstMove = request.task === 'solve' ? request.lurd.length : 0;
  return (
    <section ref={report} class="solver-report" aria-label="Search">
      <b aria-live="polite">{headline(run)}</b>{' '}
      {solution && (
        <span>
          {count(solution.length, 'move')}, {count(countPushes(solution), 'push', 'pushes')}
        </span>
      )}{' '}
      <small>{remarks(run, session.entry).join(' ')}</small>{' '}
      {ending === null && (
        <>
          <progress value={elapsed} max={request.seconds} aria-label="Time used" />
          <small>
            {Math.floor(elapsed)} s, {count(positions, 'position')}
          </small>
          <Button text="Stop" look="outlined" onClick={() => session.solver.stop()} />
        </>
      )}
      {ending && solution && (
        <Button
          text="Play it"
          look="primary"
          onClick={() => act(() => session.lines.replaySolution(solution, help, firstMove))}
        />
      )}
    </section>
  );
}
