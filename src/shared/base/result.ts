/** Bad input is a returned value. `error` names the cause in a player's words. */
export type Result<Value> = { ok: true; value: Value } | Failure;
export type Failure = { ok: false; error: string };

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function fail(error: string): Failure {
  return { ok: false, error };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message and where it came from, for a log. */
export function detailsOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
