import { t } from '../../../shared/messages/text';
import { markedSquares } from '../../../shared/sokoban/grid';
import { PALETTES } from '../../../shared/sokoban/picture/palette';
import { cornerOf } from '../../../shared/sokoban/picture/picture';
import type { Shown } from '../../../shared/sokoban/picture/shown-picture';
import { BORDER, drawAsShown, drawMounted, turnAsShown } from '../../../shared/sokoban/picture/shown-picture';
import type { Layer } from '../../canvas/paint';
import { paint } from '../../canvas/paint';
import type { Medium, Picture } from '../../print/printing';
import { skin } from '../../skins/worn-skin';
import { palette } from '../../ui/theme';
import type { Place } from '../play-view';
import type { PlaySession } from '../session';

/** Sokoban's part in printing and pictures. */
export function boardPrintout(
  { game, view, preferences }: PlaySession,
  { pack, entry, number }: Place,
  medium: Medium,
): Picture {
  const shown = {
    position: game.position,
    facing: game.facing,
    orientation: view.orientation,
    hasCoordinates: preferences.coordinates,
  };
  const words = {
    heading: `${pack.title} – ${entry.title}`,
    detail: t('printoutDetail', { number, moves: game.moves }),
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
