import type { Printout } from '../../shared/printout';
import { PALETTES } from '../../shared/sokoban/palette';
import { drawAsShown, drawMounted } from '../../shared/sokoban/shown-picture';
import { count } from '../../shared/words';
import { currentGame } from '../state/game';
import { levelNumber, levelTitle, packTitle } from '../state/pack';
import { preferences } from '../state/preferences';
import { palette } from '../state/theme';
import { orientation } from '../state/view';
import type { Medium } from './print';

/** Sokoban's part in printing and pictures. */
export function boardPrintout(medium: Medium): Printout | null {
  const game = currentGame();
  if (!game) return null;
  const shown = {
    position: game.position,
    facing: game.facing,
    orientation: orientation.value,
    hasCoordinates: preferences.value.coordinates,
  };
  return {
    heading: `${packTitle} – ${levelTitle}`,
    detail: `Level ${levelNumber} · ${count(game.moves, 'move')}`,
    drawing: medium === 'paper' ? drawAsShown(shown, PALETTES.paper) : drawMounted(shown, palette.value),
  };
}
