import { constants, setPriority } from 'node:os';

/** For this process, which does no other kind of job, and for the threads that it then starts. */
export function giveWayToPlay(): void {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower already, and may not be raised.
  }
}
