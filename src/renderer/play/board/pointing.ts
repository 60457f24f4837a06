import { searchBoxIn, walkIn } from '../../../shared/sokoban/paths/search-box';
import { say } from '../../shell/messages';
import { stopPlayback } from '../../shell/playback';
import { preferences } from '../../shell/preferences';
import { selection } from '../../state/selection';
import { currentGame } from '../session';
import { travel } from './moves';

/** What a click does, and Enter at the cursor. Null is beside the board. */
export function clickSquare(square: number | null): void {
  const game = currentGame();
  if (square !== null && game?.position.boxes[square] && square !== selection.value?.box) selectBox(square);
  else if (selection.value) dropBox(square);
  else if (square !== null && game?.level.floor[square]) walkTo(square);
}

export function selectBox(box: number): void {
  stopPlayback();
  const game = currentGame();
  if (!game?.position.boxes[box] || game.isCompleted) return;
  const search = searchBoxIn(game, box, preferences.value.pushBy);
  const canMove = search.reachable.indexOf(1) !== search.reachable.lastIndexOf(1);
  selection.value = canMove ? { box, search } : null;
  if (!canMove) say(`That box cannot be ${game.isReverse ? 'pulled' : 'pushed'} anywhere just now`);
}

export function dropBox(square: number | null): void {
  const search = selection.value?.search;
  selection.value = null;
  if (!search || square === null) return;
  const path = search.pathTo(square);
  if (path?.length) travel(path);
  else if (!path && currentGame()?.level.floor[square]) say('The box cannot be brought there');
}

function walkTo(square: number): void {
  stopPlayback();
  const game = currentGame();
  if (!game || game.isCompleted) return;
  const path = walkIn(game, square);
  if (!path) say('Boxes block every way there');
  else if (path.length > 0) travel(path);
}
