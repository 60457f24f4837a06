import { Random } from '../../base/random';
import type { Strength } from '../two-player/rules';
import { Position, Threat } from './position';
import { Chains, Search } from './search';

interface Style {
  /** The percentage of turns on which it overlooks the best moves. It still meets the threats that it sees. */
  lapses: number;
  /** The longest chain of fours that it sees, for either side. An open three is a chain of one. */
  chain: number;
  /** How many moves it looks ahead, not counting answers to threats. */
  depth: number;
}

const STYLES: Record<Strength, Style> = {
  1: { lapses: 70, chain: 0, depth: 0 },
  2: { lapses: 30, chain: 0, depth: 0 },
  3: { lapses: 30, chain: 1, depth: 0 },
  4: { lapses: 0, chain: 2, depth: 1 },
  5: { lapses: 0, chain: 40, depth: 20 },
};

/** In positions, so that play is the same on every machine. */
const WORK = { win: 100_000, defence: 150_000, search: 120_000 };
const MOVES_SEARCHED = 20;
/** In a lapse, so many of the best moves are overlooked, and one of as many more is played. */
const MOVES_OVERLOOKED = 4;

/** The computer's move in a game that has not ended. The same arguments give the same move. */
export function chooseMove(size: number, moves: readonly number[], strength: Strength, seed: number): number {
  const random = new Random(seed);
  if (moves.length === 0) return nearCentre(size, random) * size + nearCentre(size, random);
  const position = new Position(size, moves);
  // One stone gives a search nothing to go on: it would wander off and leave that stone a free hand.
  const style = moves.length === 1 ? { ...STYLES[strength], depth: 0 } : STYLES[strength];
  return position.points.indexOf(choosePoint(position, style, random));
}

function nearCentre(size: number, random: Random): number {
  return Math.floor(size / 2) - 1 + random.below(3);
}

function choosePoint(position: Position, { lapses, chain, depth }: Style, random: Random): number {
  for (const side of [position.side, position.other]) {
    const fives = position.threats(side, Threat.five);
    if (fives.length > 0) return random.pick(fives);
  }
  const ranked = rankMoves(position, random);
  const isLapse = random.below(100) < lapses;
  if (chain === 0) return isLapse ? lesserMove(ranked, random) : ranked[0];

  const chains = new Chains(position);
  const win = chains.win(chain, WORK.win);
  if (win !== undefined) return win;
  for (const longest of new Set([chain, 1])) {
    const safe = withoutDelays(position, chains.defences(ranked, MOVES_SEARCHED, longest, WORK.defence));
    if (safe.length === 0) continue;
    return isLapse ? lesserMove(safe, random) : new Search(position, WORK.search).best(safe, depth);
  }
  return lastStand(position, ranked);
}

/** Every empty point, the most promising first. Of equals, those in touch with stones look the more natural. */
function rankMoves(position: Position, random: Random): number[] {
  return position
    .emptyPoints()
    .map((point) => ({
      point,
      promise: position.promise(point),
      touch: Number(position.touchesStone(point)),
      lot: random.below(1 << 20),
    }))
    .sort((a, b) => b.promise - a.promise || b.touch - a.touch || a.lot - b.lot)
    .map(({ point }) => point);
}

function lesserMove(ranked: number[], random: Random): number {
  return random.pick(ranked.slice(0, 2 * MOVES_OVERLOOKED).slice(-MOVES_OVERLOOKED));
}

/** An open three is answered at once if it can be, rather than after a four. */
function withoutDelays(position: Position, moves: number[]): number[] {
  const quiet = moves.filter((move) => position.threatAt(position.side, move) === Threat.none);
  return quiet.length > 0 && position.countThreats(position.other, Threat.twoFours) > 0 ? quiet : moves;
}

/** The game is lost unless the other side slips, so it blocks as many open threes as it can. */
function lastStand(position: Position, moves: number[]): number {
  const left = moves.map((move) => {
    position.play(move);
    const count = position.countThreats(position.side, Threat.openFour);
    position.undo(move);
    return count;
  });
  return moves[left.indexOf(Math.min(...left))];
}
