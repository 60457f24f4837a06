import type { Printout } from '../../shared/graphics/printout';
import { paint } from '../canvas/paint';
import { type Layer, makeLayer } from './layer';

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
