import { signal } from '@preact/signals';
import type { CommandId } from '../../shared/commands';
import { log } from './log';

export interface Problem {
  text: string;
  /** A command that is offered as the way out. */
  remedy?: CommandId;
}

/** What the status line says about the last thing that happened. It lasts until the game changes. */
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

export function dismissProblem(): void {
  problem.value = null;
}
