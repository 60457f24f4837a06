import { count } from '../../../shared/base/words';
import { markedSquares } from '../../../shared/sokoban/grid';
import { PALETTES } from '../../../shared/sokoban/picture/palette';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import {
  BORDER,
  drawAsShown,
  drawMounted,
  type Shown,
  turnAsShown,
} from '../../../shared/sokoban/picture/shown-picture';
import type { Layer } from '../../board/layer';
import type { Picture } from '../../board/png';
import { paint } from '../../canvas/paint';
import { levelNumber, levelTitle, packTitle } from '../../library/open-pack';
import type { Medium } from '../../print/printing';
import { preferences } from '../../shell/preferences';
import { skin } from '../../state/skin';
import { palette } from '../../ui/theme';
import { currentGame } from '../session';
import { orientation } from './view';

/** Sokoban's part in printing and pictures. */
export function boardPrintout(medium: Medium): Picture | null {
  const game = currentGame();
  if (!game) return null;
  const shown = {
    position: game.position,
    facing: game.facing,
    orientation: orientation.value,
    hasCoordinates: preferences.value.coordinates,
  };
  const words = {
    heading: `${packTitle} – ${levelTitle}`,
    detail: `Level ${levelNumber} · ${count(game.moves, 'move')}`,
  };
  if (medium === 'paper') return { ...words, drawing: drawAsShown(shown, PALETTES.paper) };
  return {
    ...words,
    drawing: drawMounted(shown, palette.value),
    retouch: (layer) => putSkinOn(layer, shown),
  };
}

function putSkinOn(layer: Layer, shown: Shown): void {
  if (!skin.value) return;
  const { position, facing, tile } = turnAsShown(shown);
  const { level, boxes, player } = position;
  const artist = skin.value.artistFor({ tile, palette: palette.value });
  const [width, height] = [level.width * tile, level.height * tile];
  layer.translate(layer.canvas.width - BORDER - width, layer.canvas.height - BORDER - height);
  paint(layer, [{ kind: 'rects', rects: [{ x: 0, y: 0, width, height }], fill: palette.value.floor }]);
  artist.ground(layer, level, { x: 0, y: 0, width: level.width, height: level.height });
  for (const box of markedSquares(boxes))
    artist.box(layer, cornerOf(level, box, tile), level.goals[box] === 1);
  artist.player(layer, cornerOf(level, player, tile), facing, level.goals[player] === 1);
}
