import type { Message } from '../messages/message';

/** Bad input is a returned value. `error` names the cause. */
export type Result<Value> = { ok: true; value: Value } | Failure;
export type Failure = { ok: false; error: Message };

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

export function fail(error: Message): Failure {
  return { ok: false, error };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message and where it came from, for a log. */
export function detailsOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
