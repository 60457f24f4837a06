/** In milliseconds: how much of a frame the queue may take. */
const BUDGET = 6;

const waiting = new Set<() => void>();
let isRunning = false;

/** Draws after the coming frame, a few at a time, so that a screen of pictures holds up no key. Gives what calls it off. */
export function drawSoon(draw: () => void): () => void {
  waiting.add(draw);
  if (!isRunning) requestAnimationFrame(() => requestAnimationFrame(drawSome));
  isRunning = true;
  return () => void waiting.delete(draw);
}

function drawSome(): void {
  const end = performance.now() + BUDGET;
  try {
    for (const draw of waiting) {
      waiting.delete(draw);
      draw();
      if (performance.now() > end) break;
    }
  } finally {
    isRunning = waiting.size > 0;
    if (isRunning) requestAnimationFrame(drawSome);
  }
}
