/** A failure that the user can mend, so it is shown without a stack trace. */
export class SetupError extends Error {}

/**
 * Writes to stderr, leaving stdout to the program that is being set up.
 * @param {string} message
 */
export function report(message) {
  process.stderr.write(`${message}\n`);
}

/** @param {() => Promise<void>} script */
export async function exitOnSetupError(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    report(error.message);
    process.exitCode = 1;
  }
}
