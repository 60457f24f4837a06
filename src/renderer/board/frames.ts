/** Draws at the next frame, once however often it is asked. */
export class Frames {
  readonly #draw: () => void;
  #pending = 0;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  request(): void {
    this.#pending ||= requestAnimationFrame(() => {
      this.#pending = 0;
      this.#draw();
    });
  }

  cancel(): void {
    cancelAnimationFrame(this.#pending);
    this.#pending = 0;
  }
}
