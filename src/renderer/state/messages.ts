import { signal } from '@preact/signals';
import type { Report } from '../../shared/bridge';
import type { CommandId } from '../../shared/commands';
import { log } from './log';

export interface Problem {
  text: string;
  /** A command that is offered as the way out. */
  remedy?: CommandId;
}

/** What the status line says about the last thing that happened. It lasts until the next command. */
export const statusMessage = signal('');
/** Shown above the board until dismissed. */
export const problem = signal<Problem | null>(null);

export function say(text: string): void {
  statusMessage.value = text;
}

export function showProblem(text: string, remedy?: CommandId): void {
  problem.value = { text, remedy };
}

export function reportProblem(text: string, remedy?: CommandId): void {
  log('error', text);
  showProblem(text, remedy);
}

/** Says that something is done, and logs it. */
export function confirm(text: string): void {
  say(text);
  log('info', `${text}.`);
}

export function passOn(report: Report, remedy?: CommandId): void {
  if (!report.ok) reportProblem(report.error, remedy);
  else if (report.value) confirm(report.value);
}

export function dismissProblem(): void {
  problem.value = null;
}
