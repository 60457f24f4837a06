export interface Progress {
  /** From 0 to 1. */
  share: number;
  text: string;
}

const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error, redrawn in place. Unless that is a terminal, it writes nothing. */
export class ProgressBar {
  readonly #timer: NodeJS.Timeout | undefined;
  readonly #read: () => Progress;
  #drawnAt = 0;

  constructor(read: () => Progress) {
    this.#read = read;
    if (process.stderr.isTTY && process.env.TERM !== 'dumb')
      this.#timer = setInterval(() => draw(read()), REDRAW_MS);
  }

  /** For work that never lets the timer run. */
  drawIfDue(): void {
    if (!this.#timer || Date.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = Date.now();
    draw(this.#read());
  }

  /** Makes way for other output. The bar comes back by itself. */
  hide(): void {
    if (this.#timer) process.stderr.write(CLEAR_LINE);
  }

  close(): void {
    clearInterval(this.#timer);
    this.hide();
  }
}

function draw({ share, text }: Progress): void {
  const line = `[${'#'.repeat(Math.round(Math.min(share, 1) * WIDTH)).padEnd(WIDTH, '-')}] ${text}`;
  // A line that wraps could not be cleared.
  process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
}
