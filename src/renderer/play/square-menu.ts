import { t } from '../../shared/messages/text';
import { squareName } from '../../shared/sokoban/grid';
import { showMenu } from '../shell/popup-menu';
import { FEATURES } from './features';
import type { PlaySession } from './session';

/** It opens beside the square, and leaves that in sight. */
export function showSquareMenu(session: PlaySession, square: number): void {
  const { view, level } = session;
  const { origin, tile } = view.layout.value;
  const [x, y] = view.cornerOf(square);
  const { left = 0, top = 0 } = document.querySelector('canvas.board')?.getBoundingClientRect() ?? {};
  showMenu(
    t('squareMenu', { square: squareName(level, square) }),
    {
      x: left + (origin[0] + x + tile * 0.8) / devicePixelRatio,
      y: top + (origin[1] + y + tile * 0.8) / devicePixelRatio,
    },
    ...FEATURES.map((feature) => feature.squareMenu?.(session, square) ?? []).reverse(),
  );
}
