import type { Preferences } from './preferences';

export type MenuName = 'file' | 'edit' | 'level' | 'view' | 'help';
/** What a command does instead while a text field has the focus. */
export const TEXT_EDITS = ['undo', 'redo', 'copy', 'paste'] as const;
export type TextEdit = (typeof TEXT_EDITS)[number];

type Toggle = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

export interface Command {
  label: string;
  /** Electron accelerators with `Ctrl`, which means Cmd on macOS. The first is the one shown. */
  keys?: readonly string[];
  /** Separators stand between the sections of a menu. */
  menu?: readonly [name: MenuName, section: number, submenu?: string];
  textEdit?: TextEdit;
  /** Holding the key down repeats it. */
  repeats?: true;
  /** The preference that it switches on and off. */
  toggles?: Toggle;
  /** The preference that it sets, as one choice of several. */
  chooses?: Partial<Preferences>;
}

const PASTE_SPEED = ['edit', 3, 'Paste Speed'] as const;
const COPY_LEVEL = ['edit', 2, 'Copy Level'] as const;
const EXPORT = ['file', 2, 'Export Pack'] as const;
const PAPER = ['file', 3, 'Paper Size'] as const;

/** Every command, once. The menus, the keys, the toolbar and the help all come from here. */
const TABLE = {
  moveLeft: { label: 'Move Left', keys: ['Left'], repeats: true },
  moveUp: { label: 'Move Up', keys: ['Up'], repeats: true },
  moveRight: { label: 'Move Right', keys: ['Right'], repeats: true },
  moveDown: { label: 'Move Down', keys: ['Down'], repeats: true },
  stop: { label: 'Stop', keys: ['Escape'] },

  open: { label: 'Open…', keys: ['Ctrl+O'], menu: ['file', 1] },
  openFolder: { label: 'Open Folder…', menu: ['file', 1] },
  exportSok: { label: 'As SOK, with Your Solutions…', menu: EXPORT },
  exportXml: { label: 'As Sokoban Pro XML…', menu: EXPORT },
  backUpProgress: { label: 'Back Up Progress…', menu: ['file', 2] },
  mergeBackup: { label: 'Merge a Backup…', menu: ['file', 2] },
  print: { label: 'Print…', keys: ['Ctrl+P'], menu: ['file', 3] },
  exportPdf: { label: 'Export PDF…', menu: ['file', 3] },
  paperA4: { label: 'A4', menu: PAPER, chooses: { paper: 'A4' } },
  paperLetter: { label: 'Letter', menu: PAPER, chooses: { paper: 'Letter' } },

  undo: { label: 'Undo', keys: ['Ctrl+Z', 'Backspace'], menu: ['edit', 1], textEdit: 'undo', repeats: true },
  redo: {
    label: 'Redo',
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    menu: ['edit', 1],
    textEdit: 'redo',
    repeats: true,
  },
  redoAll: { label: 'Redo All', keys: ['End'], menu: ['edit', 1] },
  copy: { label: 'Copy', keys: ['Ctrl+C'], menu: ['edit', 2], textEdit: 'copy' },
  copyLurd: { label: 'Copy as LURD', keys: ['Ctrl+Shift+C'], menu: ['edit', 2] },
  copyStart: { label: 'Start Position', menu: COPY_LEVEL },
  copyPosition: { label: 'Current Position', menu: COPY_LEVEL },
  paste: { label: 'Paste', keys: ['Ctrl+V'], menu: ['edit', 3], textEdit: 'paste' },
  pasteSlowly: { label: 'Slow (300 ms a move)', menu: PASTE_SPEED, chooses: { pasteDelay: 300 } },
  pasteNormally: { label: 'Normal (100 ms)', menu: PASTE_SPEED, chooses: { pasteDelay: 100 } },
  pasteQuickly: { label: 'Fast (25 ms)', menu: PASTE_SPEED, chooses: { pasteDelay: 25 } },
  pasteAtOnce: { label: 'At Once', menu: PASTE_SPEED, chooses: { pasteDelay: 0 } },

  restart: { label: 'Restart', keys: ['R', 'Home'], menu: ['level', 1] },
  previousLevel: { label: 'Previous Level', keys: ['PageUp'], menu: ['level', 2], repeats: true },
  nextLevel: { label: 'Next Level', keys: ['PageDown'], menu: ['level', 2], repeats: true },
  previousUnsolved: { label: 'Previous Unsolved Level', keys: ['Shift+PageUp'], menu: ['level', 2] },
  nextUnsolved: { label: 'Next Unsolved Level', keys: ['Shift+PageDown'], menu: ['level', 2] },
  goToLevel: { label: 'Go to Level…', keys: ['Ctrl+G'], menu: ['level', 2] },
  findLevel: { label: 'Find Level', keys: ['Ctrl+F'], menu: ['level', 2] },
  toggleBeep: { label: 'Beep Past MaxMoves', menu: ['level', 9], toggles: 'beepSound' },

  showLevels: { label: 'Levels', keys: ['Ctrl+1'], menu: ['view', 1] },
  showSolutions: { label: 'Solutions', keys: ['Ctrl+3'], menu: ['view', 1] },
  togglePanel: { label: 'Side Panel', keys: ['Ctrl+B'], menu: ['view', 2], toggles: 'panelVisible' },
  toggleLog: { label: 'Log', keys: ['Ctrl+L'], menu: ['view', 2], toggles: 'logVisible' },

  showKeys: { label: 'Keys and Rules', keys: ['F1'], menu: ['help', 1] },
  about: { label: 'About Sokoban Sharp', menu: ['help', 9] },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;
/** The commands that need code of their own, unlike those that only set a preference. */
export type ActionId = {
  [Id in CommandId]: (typeof TABLE)[Id] extends { toggles: string } | { chooses: object } ? never : Id;
}[CommandId];

export const COMMANDS: Record<CommandId, Command> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];
