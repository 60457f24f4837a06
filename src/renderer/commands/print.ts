import { signal } from '@preact/signals';
import type { Printout } from '../../shared/printout';
import { PALETTES } from '../../shared/sokoban/palette';
import { drawPosition } from '../../shared/sokoban/picture';
import { count } from '../../shared/words';
import { desktop } from '../desktop';
import { currentGame } from '../state/game';
import { passOn } from '../state/messages';
import { levelNumber, levelTitle, packTitle } from '../state/pack';

/** Any size would do, since the page scales the picture; this one keeps the numbers short. */
const TILE = 100;

export const isPrinting = signal(false);

export function print(): void {
  void withPrintout(async (printout) => passOn(await desktop.print(printout), 'exportPdf'));
}

export function exportPdf(): void {
  void withPrintout(async (printout) => passOn(await desktop.exportPdf(printout)));
}

async function withPrintout(send: (printout: Printout) => Promise<void>): Promise<void> {
  const game = currentGame();
  if (!game) return;
  isPrinting.value = true;
  try {
    await send({
      heading: `${packTitle} – ${levelTitle}`,
      detail: `Level ${levelNumber} · ${count(game.moves, 'move')}`,
      drawing: drawPosition(game.position, game.facing, { tile: TILE, palette: PALETTES.paper }),
    });
  } finally {
    isPrinting.value = false;
  }
}
