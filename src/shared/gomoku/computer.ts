import { Random } from '../random';
import type { Strength } from '../two-player/rules';
import { Chains } from './chains';
import { Position } from './position';
import { Search } from './search';
import { Threat } from './shapes';

interface Style {
  /** On what percentage of moves it looks only at its own lines. It still blocks a four. */
  lapses: number;
  /** By what percentage it may overrate a move. */
  blur: number;
  /** The longest chain of fours that it sees, for either side. An open three is a chain of one. */
  chain: number;
  /** How many moves it looks ahead, not counting answers to threats. */
  depth: number;
}

const STYLES: Record<Strength, Style> = {
  1: { lapses: 50, blur: 1000, chain: 0, depth: 0 },
  2: { lapses: 15, blur: 300, chain: 0, depth: 0 },
  3: { lapses: 0, blur: 50, chain: 1, depth: 0 },
  4: { lapses: 0, blur: 0, chain: 2, depth: 2 },
  5: { lapses: 0, blur: 0, chain: 30, depth: 20 },
};

/** In positions, so that play is the same on every machine. */
const WORK = { win: 60_000, eachDefence: 2000, search: 100_000 };
const MOVES_SEARCHED = 20;

/** The computer's move in a game that has not ended. The same arguments give the same move. */
export function chooseMove(size: number, moves: readonly number[], strength: Strength, seed: number): number {
  const random = new Random(seed);
  if (moves.length === 0) return nearCentre(size, random) * size + nearCentre(size, random);
  const position = new Position(size, moves);
  return position.points.indexOf(choosePoint(position, STYLES[strength], random));
}

function nearCentre(size: number, random: Random): number {
  return Math.floor(size / 2) - 1 + random.below(3);
}

function choosePoint(position: Position, style: Style, random: Random): number {
  for (const side of [position.side, position.other]) {
    const fives = position.threats(side, Threat.five);
    if (fives.length > 0) return random.pick(fives);
  }
  const chains = new Chains(position);
  const win = chains.win(style.chain, WORK.win);
  if (win !== undefined) return win;
  const ranked = rankMoves(position, style, random);
  const moves = style.chain > 0 ? safestMoves(position, chains, ranked, style.chain) : ranked;
  return new Search(position, WORK.search).best(moves, style.depth);
}

/** Every empty point, the most promising first. */
function rankMoves(position: Position, { lapses, blur }: Style, random: Random): number[] {
  const isLapse = random.below(100) < lapses && position.worth(position.side) > 0;
  return position
    .emptyPoints()
    .map((point) => {
      const promise = isLapse ? position.worthAt(position.side, point) : position.promise(point);
      return { point, rating: promise * (100 + random.below(blur + 1)), lot: random.below(1 << 20) };
    })
    .sort((a, b) => b.rating - a.rating || a.lot - b.lot)
    .map(({ point }) => point);
}

/** The first moves that stop every chain of fours; or else those that stop the short ones. Never empty. */
function safestMoves(position: Position, chains: Chains, ranked: number[], longest: number): number[] {
  const isQuiet = (move: number): boolean => position.threatAt(position.side, move) === Threat.none;
  const isThreatened = position.countThreats(position.other, Threat.twoFours) > 0;
  for (const length of new Set([longest, 1])) {
    const safe: number[] = [];
    for (const move of ranked) {
      if (safe.length < MOVES_SEARCHED && chains.holds(move, length, WORK.eachDefence)) safe.push(move);
    }
    if (isThreatened && safe.some(isQuiet)) return safe.filter(isQuiet);
    if (safe.length > 0) return safe;
  }
  // The game is lost unless the other side slips, so it blocks what it can.
  const left = ranked.map((move) => {
    position.play(move);
    const count = position.countThreats(position.side, Threat.openFour);
    position.undo(move);
    return count;
  });
  return [ranked[left.indexOf(Math.min(...left))] as number];
}
