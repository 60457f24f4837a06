import { alongPath, pathTo, type Run, walkTree } from '../../history/move-tree';
import { isPush, lurdOf, type Step, stepsOf, vectorOf } from '../direction';
import type { Game } from '../game';
import { orientMoves } from '../orientation';
import { walkPath } from '../paths/walk';
import { replay, solutionOf } from '../scores';
import { hashOfBoxes, mix, Trace } from './trace';

/** A position in a history: so many moves along a line. */
export interface Visit {
  /** Null at the start. */
  line: Run<Step> | null;
  moves: number;
}

export function lurdTo({ line, moves }: Visit): string {
  return line ? lurdOf(alongPath(pathTo(line), moves, (run) => run.moves)) : '';
}

/** Calls `see` at the start and after every move of every line. */
function visitAll(game: Game, see: (trace: Trace, line: Run<Step> | null, moves: number) => void): void {
  const trace = new Trace(game.level, game.isReverse);
  see(trace, null, 0);
  walkTree(game.history.lines, {
    enter(step, line, moves) {
      trace.enter(step);
      see(trace, line, moves);
    },
    leave: (step) => trace.leave(step),
  });
}

/** After each move of a run: the player's square, and a short hash of how the boxes differ from the start. */
interface Track {
  start: number;
  players: number[];
  hashes: number[];
}

const tracks = new WeakMap<Run<Step>, Track>();

/** While a run starts where it did, it has only grown, so only its new moves are followed. Parents come first. */
function trackOf(run: Run<Step>, { level, isReverse }: Game): Track {
  const known = tracks.get(run);
  const track = known?.start === run.start ? known : { start: run.start, players: [], hashes: [] };
  tracks.set(run, track);
  const { players, hashes } = track;
  const before = players.length > 0 ? track : run.parent && tracks.get(run.parent);
  const index = run.start + players.length - (before?.start ?? 0) - 1;
  let [player, hash] = before ? [before.players[index], before.hashes[index]] : [level.player, 0];
  for (const step of run.moves.slice(players.length)) {
    const [dx, dy] = vectorOf(step);
    const offset = dx + dy * level.stride;
    player += offset;
    const box = isReverse ? player - offset : player + offset;
    if (isPush(step)) hash ^= (mix(box, 1) ^ mix(box - offset, 1)) >> 2;
    players.push(player);
    hashes.push(hash);
  }
  return track;
}

function traceOf({ level, isReverse }: Game, steps: readonly Step[]): Trace {
  const trace = new Trace(level, isReverse);
  for (const step of steps) trace.enter(step);
  return trace;
}

/** The soonest that any line reached the current position, if that was in fewer moves than now. */
export function earlierVisit(game: Game): Visit | null {
  const { history, moves: made, position } = game;
  const holder = history.line && pathTo(history.line).findLast(({ start }) => start < made);
  if (!holder) return null;
  const tracked = history.lines.map((line) => ({ line, ...trackOf(line, game) }));
  const hash = (tracks.get(holder) as Track).hashes[made - holder.start - 1];
  const alike: Visit[] =
    hash === 0 && position.player === game.level.player ? [{ line: null, moves: 0 }] : [];
  for (const { line, start, players, hashes } of tracked)
    for (let index = 0; index < players.length && start + index + 1 < made; index++)
      if (hashes[index] === hash && players[index] === position.player)
        alike.push({ line, moves: start + index + 1 });
  const isSame = (visit: Visit): boolean => {
    const then = traceOf(game, stepsOf(lurdTo(visit)));
    // With every box home, having pushed one is what tells the end from the start.
    return then.boxesHash === hashOfBoxes(position.boxes) && (then.pushes > 0 || !game.isCompleted);
  };
  return alike.sort((a, b) => a.moves - b.moves).find(isSame) ?? null;
}

type Meeting = Visit & { player: number };

/** Each try replays a line, and the shortest come first. */
const MOST_TRIES = 200;
const HALF_TURN = { swaps: false, flipsX: true, flipsY: true };

/** A solution made of a forward line and a backward line that meet, checked by replay. */
export function joinLines(forward: Game, reverse: Game): string | null {
  const pulledTo = soonestVisits(reverse, (_hash, pulls) => pulls > 0);
  if (pulledTo.size === 0) return null;
  const pairs = [...soonestVisits(forward, (hash) => pulledTo.has(hash))].flatMap(([hash, aheads]) =>
    aheads.flatMap((ahead) => (pulledTo.get(hash) ?? []).map((behind) => ({ ahead, behind }))),
  );
  pairs.sort((a, b) => a.ahead.moves + a.behind.moves - b.ahead.moves - b.behind.moves);
  for (const { ahead, behind } of pairs.slice(0, MOST_TRIES)) {
    const opening = lurdTo(ahead);
    const walk = walkPath(replay(forward.level, opening).position, behind.player);
    const solution =
      walk && solutionOf(forward.level, opening + lurdOf(walk) + playedForwards(lurdTo(behind)));
    if (solution) return solution;
  }
  return null;
}

/** By the hash of the boxes: for each square that a push left the player on, the soonest it did. */
function soonestVisits(
  game: Game,
  isWanted: (hash: number, pushes: number) => boolean,
): Map<number, Meeting[]> {
  const visits = new Map<number, Meeting[]>();
  visitAll(game, ({ boxesHash, pushes, player }, line, moves) => {
    const last = line?.moves[moves - line.start - 1];
    if ((last && !isPush(last)) || !isWanted(boxesHash, pushes)) return;
    const known = visits.get(boxesHash) ?? [];
    if (known.some((visit) => visit.player === player && visit.moves <= moves)) return;
    visits.set(boxesHash, [...known.filter((visit) => visit.player !== player), { line, moves, player }]);
  });
  return visits;
}

/** The walk before the first pull only chose where to end. */
function playedForwards(backward: string): string {
  return lurdOf(stepsOf(orientMoves(HALF_TURN, backward.replace(/^[a-z]+/, ''))).reverse());
}
