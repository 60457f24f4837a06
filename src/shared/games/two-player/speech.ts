import type { BoardGame } from './board-game';
import type { Match } from './match';
import type { Players } from './rules';

/** Whose turn it is, or how the game ended. */
export function describeState(
  { sides }: BoardGame,
  { table, side }: Match,
  players: Players,
  isPaused: boolean,
): string {
  const { ending } = table;
  if (ending) return ending.winner === null ? 'It is a tie' : `${sides[ending.winner]} wins`;
  if (players[side] === 'person') return `${sides[side]}’s turn`;
  return `${sides[side]}’s turn: the computer is ${isPaused ? 'paused' : 'thinking'}`;
}

export function describeSquare(game: BoardGame, { rules, table }: Match, square: number): string {
  const side = table.squares[square] ?? null;
  const remarks = [
    side === null ? 'empty' : game.sides[side].toLowerCase(),
    square === table.lastSquare && 'the last move',
    table.ending?.lines.some((line) => line.includes(square)) && 'in the winning line',
  ];
  return `${[game.squareName(rules, square), ...remarks].filter(Boolean).join(', ')}.`;
}

/** Empty at the start. */
export function describeLastMove(game: BoardGame, { rules, table, side }: Match): string {
  if (table.lastSquare === null) return '';
  return `${game.sides[side === 0 ? 1 : 0]} played ${game.squareName(rules, table.lastSquare)}.`;
}

export function describeTable(game: BoardGame, { rules, table }: Match): string {
  const lists = game.sides.map((name, side) => {
    const own = table.squares.flatMap((each, square) =>
      each === side ? [game.squareName(rules, square)] : [],
    );
    return `${name}: ${own.join('; ') || 'none'}.`;
  });
  return lists.join(' ');
}
