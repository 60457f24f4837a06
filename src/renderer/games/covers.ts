import type { BoardGame } from '../../shared/games/two-player/board-game';
import { TablePicture } from '../../shared/games/two-player/board-game';
import type { GameName } from '../../shared/games/two-player/rules';
import type { Drawing } from '../../shared/graphics/drawing';
import { theme } from '../ui/theme';

/** In squares, and in device pixels. */
const SIZE = 7;
const TILE = 32;

const OPENINGS: Record<GameName, number[]> = {
  connectFour: [3, 3, 2, 4, 3, 2, 4, 1, 2, 4, 5],
  gomoku: [24, 25, 17, 31, 18, 19, 30, 16, 37],
};

/** The picture that stands for a game: a small board with a few moves made. */
export function coverOf({ name, art, rulesFor }: BoardGame): Drawing {
  const rules = rulesFor(SIZE);
  const picture = new TablePicture(art, rules, { tile: TILE, theme: theme.peek() });
  return picture.draw({ ...rules.tableAfter(OPENINGS[name]), lastSquare: null });
}
