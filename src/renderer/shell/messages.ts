import { signal } from '@preact/signals';
import type { Report } from '../../shared/app/bridge';
import type { CommandId } from '../../shared/app/commands';
import { log } from '../state/log';

export interface Problem {
  text: string;
  /** A command that is offered as the way out. */
  remedy?: CommandId;
}

/** What the status line says about the last thing that happened. It lasts until the next command. */
export const statusMessage = signal('');
/** Shown above the board until dismissed. */
export const problems = signal<readonly Problem[]>([]);
/** Those that were showing when the player last acted, and so may give way to a new one. */
let seen: readonly Problem[] = [];

export function say(text: string): void {
  statusMessage.value = text;
}

export function showProblem(text: string, remedy?: CommandId): void {
  const kept = problems.peek().filter((other) => other.text !== text && !seen.includes(other));
  problems.value = [...kept, { text, remedy }];
}

export function takeProblemsAsSeen(): void {
  seen = problems.peek();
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

/** All of them, unless given one. */
export function dismissProblem(problem?: Problem): void {
  problems.value = problem ? problems.peek().filter((other) => other !== problem) : [];
}
