import type { RunningApp } from './running-app';

/** Returns what presses keys and then lists every note so far, as `tone` or `noise`, from Chromium's own audio graph. */
export async function listenTo(app: RunningApp) {
  const devTools = await app.page.context().newCDPSession(app.page);
  const notes: string[] = [];
  devTools.on('WebAudio.audioNodeCreated', ({ node }) => {
    if (node.nodeType.startsWith('Oscillator')) notes.push('tone');
    if (node.nodeType.startsWith('AudioBufferSource')) notes.push('noise');
  });
  await devTools.send('WebAudio.enable');
  // Those from before are listed at once.
  notes.length = 0;
  return async (...keys: string[]) => {
    if (keys.length > 0) await app.press(...keys);
    // A sound starts from a timer, and timers run in order.
    await devTools.send('Runtime.evaluate', { expression: 'new Promise(setTimeout)', awaitPromise: true });
    return notes;
  };
}
