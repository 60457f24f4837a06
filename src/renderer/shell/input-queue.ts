type Task = () => unknown;

const queued: Task[] = [];
let isWaiting = false;

/**
 * Input is handled in the order it came. A task that returns a promise, such as a paste or a change of
 * level, holds back those behind it; otherwise each runs at once.
 */
export function inTurn(task: Task): void {
  queued.push(task);
  runQueued();
}

/** For what the task that is being waited for has set off, and the input behind that task expects. */
export function aheadOfTurn(task: Task): void {
  queued.unshift(task);
  runQueued();
}

function runQueued(): void {
  while (!isWaiting && queued.length > 0) {
    const outcome = queued.shift()?.();
    if (!(outcome instanceof Promise)) continue;
    isWaiting = true;
    void outcome.finally(() => {
      isWaiting = false;
      runQueued();
    });
  }
}
