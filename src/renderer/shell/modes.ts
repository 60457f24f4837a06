import type { ReadonlySignal } from '@preact/signals';
import { batch, signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CommandId } from '../../shared/app/commands';
import type { Vector } from '../../shared/sokoban/direction';
import type { Playback } from './playback';

export interface Action {
  /** If it returns a promise, later commands wait for it. */
  run(): unknown;
  /** Always, if left out. */
  isEnabled?(): boolean;
}

export type Actions = Partial<Record<CommandId, Action>>;

export type HelpRow = [name: string, shortcuts: string[]];
export type HelpGroup = [heading: string, rows: HelpRow[]];

/** What F1 shows, besides the commands that apply. */
export interface Help {
  rules: string;
  /** What a beginner needs. F1 opens on it. */
  basics?: JSX.Element;
  /** The input that is no command, or that has other words here. */
  groups: HelpGroup[];
}

/** What has the window: Sokoban, the editor or another game. Its members may read signals, and are then followed. */
export interface Mode {
  /** A command that it has no action for is not offered. */
  readonly actions: Actions;
  /** Null while there is nothing to name. */
  readonly title: string | null;
  readonly view: JSX.Element;
  /** While moves unfold, a screen reader is not told of each. */
  readonly playback: Playback | undefined;
  help(): Help | Promise<Help>;
  /** Ends what any new input should end. */
  beforeInput?(): void;
  /** False if the player, on being asked, would rather stay. */
  mayClose?(): Promise<boolean>;
  close(): void;
}

const current = signal<Mode | null>(null);

/** Null only until the window has started. */
export const mode: ReadonlySignal<Mode | null> = current;

/** The old mode closes first, so that what it has to save is there for the new one. */
export function switchMode<Next extends Mode>(open: () => Next): Next {
  return batch(() => {
    current.peek()?.close();
    const next = open();
    current.value = next;
    return next;
  });
}

const ARROWS = { Left: [-1, 0], Up: [0, -1], Right: [1, 0], Down: [0, 1] } satisfies Record<string, Vector>;

/** The four commands of one kind that the arrow keys give. */
export function arrowActions(kind: 'move' | 'run' | 'pull', actionFor: (way: Vector) => Action): Actions {
  return Object.fromEntries(Object.entries(ARROWS).map(([name, way]) => [kind + name, actionFor(way)]));
}
