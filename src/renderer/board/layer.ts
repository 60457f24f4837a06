export type Layer = OffscreenCanvasRenderingContext2D;

/** A canvas off the screen. */
export function makeLayer(width: number, height = width): Layer {
  return new OffscreenCanvas(width, height).getContext('2d') as Layer;
}
