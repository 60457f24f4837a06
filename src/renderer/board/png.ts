import type { Drawing } from '../../shared/drawing';
import { paint } from './paint';

/** With a pixel for each unit of the drawing. */
export async function makePng({ width, height, shapes }: Drawing): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(width, height);
  paint(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, shapes);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
