import type { Printout } from '../../shared/graphics/printout';
import { type Layer, makeLayer } from './layer';
import { paint } from './paint';

export interface Picture extends Printout {
  /** Adds to a PNG what shapes cannot hold. */
  retouch?(layer: Layer): void;
}

/** With a pixel for each unit of the drawing. */
export async function makePng({ drawing, retouch }: Picture): Promise<Uint8Array> {
  const layer = makeLayer(drawing.width, drawing.height);
  paint(layer, drawing.shapes);
  retouch?.(layer);
  return new Uint8Array(await (await layer.canvas.convertToBlob()).arrayBuffer());
}
