import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { CommandId } from '../../shared/app/commands';

export interface Action {
  /** If it returns a promise, later commands wait for it. */
  run(): unknown;
  /** Always, if left out. */
  isEnabled?(): boolean;
}

export type Actions = Partial<Record<CommandId, Action>>;

/** Something that takes over the window from play, such as the editor. A command that it has no action for is disabled. */
export interface Mode {
  actions: Actions;
  /** For the help, if it is another game than Sokoban. */
  gameRules?: string;
  Toolbar: FunctionComponent;
  Workspace: FunctionComponent;
  StatusLine: FunctionComponent;
}

export const mode = signal<Mode | null>(null);
