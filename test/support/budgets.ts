/** A budget whose clock goes on by a millisecond each time it is read, so that it allows the same work on any machine. */
export function workBudget(seconds: number) {
  let now = 0;
  return { seconds, clock: () => now++ };
}

/** More than any test needs. */
export const AMPLE = workBudget(3600);
