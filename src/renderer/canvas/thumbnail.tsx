import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Drawing } from '../../shared/graphics/drawing';
import type { Size } from '../../shared/sokoban/orientation';
import type { Palette } from '../../shared/sokoban/picture/palette';
import { drawPosition } from '../../shared/sokoban/picture/picture';
import type { PositionView } from '../../shared/sokoban/position';
import { palette } from '../ui/theme';
import { paint } from './paint';

/** In device pixels. About twice the size it is shown at, which keeps small squares legible. */
const WIDTH = 256;
const HEIGHT = 176;

export function thumbnailTile({ width, height }: Size): number {
  return Math.max(1, Math.floor(Math.min(WIDTH / width, HEIGHT / height)));
}

/** A small picture, which is drawn again only when `subject` or the theme changes. */
export function DrawingCanvas({
  subject,
  draw,
}: {
  subject: unknown;
  draw(palette: Palette): Drawing | null;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colours = palette.value;
  useLayoutEffect(() => {
    const drawing = draw(colours);
    const context = canvas.current?.getContext('2d');
    if (!drawing || !context) return;
    Object.assign(context.canvas, { width: drawing.width, height: drawing.height });
    paint(context, drawing.shapes);
  }, [subject, colours]);
  return <canvas ref={canvas} class="thumbnail" />;
}

export function Thumbnail({
  subject,
  position,
}: {
  subject: unknown;
  position(): PositionView | null;
}): JSX.Element {
  const draw = (colours: Palette): Drawing | null => {
    const shown = position();
    return shown && drawPosition(shown, 'u', { tile: thumbnailTile(shown.level), palette: colours });
  };
  return <DrawingCanvas subject={subject} draw={draw} />;
}
