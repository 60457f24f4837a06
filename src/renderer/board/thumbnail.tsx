import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawPosition } from '../../shared/sokoban/picture';
import type { PositionView } from '../../shared/sokoban/position';
import { palette } from '../state/theme';
import { paint } from './paint';

/** In device pixels. About twice the size it is shown at, which keeps small squares legible. */
const WIDTH = 256;
const HEIGHT = 176;

/** `position` is asked for again only when `subject` changes. */
export function Thumbnail({
  subject,
  position,
}: {
  subject: unknown;
  position(): PositionView | null;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useLayoutEffect(() => {
    const shown = position();
    const context = canvas.current?.getContext('2d');
    if (!shown || !context) return;
    const tile = Math.max(1, Math.floor(Math.min(WIDTH / shown.level.width, HEIGHT / shown.level.height)));
    const { width, height, shapes } = drawPosition(shown, 'u', { tile, palette: colours });
    Object.assign(context.canvas, { width, height });
    paint(context, shapes);
  }, [subject, colours]);
  return <canvas ref={canvas} class="thumbnail" />;
}
