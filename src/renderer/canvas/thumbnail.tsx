import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Drawing } from '../../shared/graphics/drawing';
import type { Size } from '../../shared/sokoban/orientation';
import type { Palette } from '../../shared/sokoban/picture/palette';
import { drawPosition } from '../../shared/sokoban/picture/picture';
import type { PositionView } from '../../shared/sokoban/position';
import { palette } from '../ui/theme';
import { drawSoon } from './drawing-queue';
import { paint } from './paint';

/** In device pixels. About twice the size it is shown at, which keeps small squares legible. */
const WIDTH = 256;
const HEIGHT = 176;

export function thumbnailTile({ width, height }: Size): number {
  return Math.max(1, Math.floor(Math.min(WIDTH / width, HEIGHT / height)));
}

interface Props {
  subject: unknown;
  /** For one of a screenful, which may come a few frames after its label. */
  canWait?: boolean;
}

/** A small picture, which is drawn again only when `subject` or the theme changes. */
export function DrawingCanvas({
  subject,
  canWait,
  draw,
}: Props & {
  draw(palette: Palette): Drawing | null;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useLayoutEffect(() => {
    const show = (): void => {
      const drawing = draw(colours);
      const context = canvas.current?.getContext('2d');
      if (!drawing || !context) return;
      Object.assign(context.canvas, { width: drawing.width, height: drawing.height });
      paint(context, drawing.shapes);
    };
    return canWait ? drawSoon(show) : show();
  }, [subject, colours]);
  return <canvas ref={canvas} class="thumbnail" />;
}

export function Thumbnail({
  position,
  ...rest
}: Props & {
  position(): PositionView | null;
}): JSX.Element {
  const draw = (colours: Palette): Drawing | null => {
    const shown = position();
    return shown && drawPosition(shown, 'u', { tile: thumbnailTile(shown.level), palette: colours });
  };
  return <DrawingCanvas {...rest} draw={draw} />;
}
