import type { CommandId, TextEdit } from './commands';
import type { Platform } from './keys';
import type { LogEntry, Severity } from './log';
import type { Preferences } from './preferences';
import type { Printout } from './printout';
import type { Result } from './result';
import type { Pack } from './sokoban/pack';

export interface OpenedPack {
  pack: Pack;
  /** From 1. */
  levelNumber: number;
  isBundled: boolean;
}

export interface About {
  version: string;
  electron: string;
  dataFolder: string;
  licences: string;
}

/** What the window may ask of the main process. */
export interface Requests {
  /** The window is listening: events flow from here on. */
  ready(): { preferences: Preferences; log: LogEntry[] };
  showOpenDialog(): void;
  openFile(path: string): void;
  rememberLevel(levelNumber: number): void;
  setPreferences(changes: Partial<Preferences>): void;
  setDisabledCommands(ids: CommandId[]): void;
  readClipboard(): string;
  writeClipboard(text: string): void;
  editText(edit: TextEdit): void;
  print(printout: Printout): Result<'printed' | 'cancelled'>;
  /** Gives the path that was written, or null if the player cancelled. */
  exportPdf(printout: Printout): Result<string | null>;
  log(severity: Severity, text: string): void;
  reportUnexpected(message: string, details: string): void;
  about(): About;
}

/** What the main process tells the window. */
export interface Events {
  command: CommandId;
  packOpened: OpenedPack;
  /** Something went wrong that the player has to see. */
  problem: string;
  logged: LogEntry;
}

export type RequestName = keyof Requests;
export type EventName = keyof Events;

export const REQUEST_NAMES = Object.keys({
  ready: true,
  showOpenDialog: true,
  openFile: true,
  rememberLevel: true,
  setPreferences: true,
  setDisabledCommands: true,
  readClipboard: true,
  writeClipboard: true,
  editText: true,
  print: true,
  exportPdf: true,
  log: true,
  reportUnexpected: true,
  about: true,
} satisfies Record<RequestName, true>) as RequestName[];

/** All events share one channel, which keeps them in order. */
export const EVENT_CHANNEL = 'event';

/** What the preload script gives the page as `window.desktop`. */
export type Desktop = {
  [Name in RequestName]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
} & {
  platform: Platform;
  on<Name extends EventName>(name: Name, listener: (payload: Events[Name]) => void): void;
  /** Takes a dropped DOM `File`. */
  pathOf(file: object): string;
};
