import type { Preferences } from './preferences';

/** The menus in order, with the letter that Alt opens each by. */
export const MENUS = {
  file: '&File',
  edit: '&Edit',
  level: '&Level',
  tools: '&Tools',
  editor: 'E&ditor',
  view: '&View',
  games: '&Games',
  help: '&Help',
};
export type MenuName = keyof typeof MENUS;
/** What a command does instead while a text field has the focus. */
export const TEXT_EDITS = ['undo', 'redo', 'copy', 'paste', 'selectAll'] as const;
export type TextEdit = (typeof TEXT_EDITS)[number];

export type Toggle = {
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
  /** The preference without which it is hidden. */
  needs?: Toggle;
  /** The preference that it sets, as one choice of several. */
  chooses?: Partial<Preferences>;
}

const PASTE_SPEED = ['edit', 3, 'Paste Speed'] as const;
const COPY_LEVEL = ['edit', 2, 'Copy Level'] as const;
const COPY_PICTURE = ['edit', 2, 'Copy Picture'] as const;
const SAVE_PICTURE = ['file', 3, 'Save Picture'] as const;
const EXPORT = ['file', 2, 'Export Pack'] as const;
const PUSH_BY = ['tools', 1, 'Send Boxes By'] as const;
const BRUSH = ['editor', 2, 'Brush'] as const;
const PAPER = ['file', 3, 'Paper Size'] as const;

/** Every command, once. The menus, the keys, the toolbar and the help all come from here. */
const TABLE = {
  moveLeft: { label: 'Move Left', keys: ['Left'], repeats: true },
  moveUp: { label: 'Move Up', keys: ['Up'], repeats: true },
  moveRight: { label: 'Move Right', keys: ['Right'], repeats: true },
  moveDown: { label: 'Move Down', keys: ['Down'], repeats: true },
  runLeft: { label: 'Run Left', keys: ['Shift+Left'], repeats: true },
  runUp: { label: 'Run Up', keys: ['Shift+Up'], repeats: true },
  runRight: { label: 'Run Right', keys: ['Shift+Right'], repeats: true },
  runDown: { label: 'Run Down', keys: ['Shift+Down'], repeats: true },
  pullLeft: { label: 'Pull Left', keys: ['Ctrl+Left'], repeats: true },
  pullUp: { label: 'Pull Up', keys: ['Ctrl+Up'], repeats: true },
  pullRight: { label: 'Pull Right', keys: ['Ctrl+Right'], repeats: true },
  pullDown: { label: 'Pull Down', keys: ['Ctrl+Down'], repeats: true },
  useCursor: { label: 'Click at the Cursor', keys: ['Enter'] },
  stop: { label: 'Stop', keys: ['Escape'] },

  open: { label: 'Open…', keys: ['Ctrl+O'], menu: ['file', 1] },
  openFolder: { label: 'Open Folder…', menu: ['file', 1] },
  reopenWithEncoding: { label: 'Reopen with Encoding…', menu: ['file', 1] },
  exportSok: { label: 'As SOK, with Your Solutions…', menu: EXPORT },
  exportXml: { label: 'As Sokoban Pro XML…', menu: EXPORT },
  backUpProgress: { label: 'Back Up Progress…', menu: ['file', 2] },
  mergeBackup: { label: 'Merge a Backup…', menu: ['file', 2] },
  print: { label: 'Print…', keys: ['Ctrl+P'], menu: ['file', 3] },
  printWorksheet: { label: 'Print a Worksheet…', menu: ['file', 3] },
  exportPdf: { label: 'Export PDF…', menu: ['file', 3] },
  paperA4: { label: 'A4', menu: PAPER, chooses: { paper: 'A4' } },
  paperLetter: { label: 'Letter', menu: PAPER, chooses: { paper: 'Letter' } },
  savePng: { label: 'As PNG…', menu: SAVE_PICTURE },
  saveSvg: { label: 'As SVG…', menu: SAVE_PICTURE },
  preferences: { label: 'Preferences…', keys: ['Ctrl+,'], menu: ['file', 4] },

  undo: { label: 'Undo', keys: ['Ctrl+Z', 'Backspace'], menu: ['edit', 1], textEdit: 'undo', repeats: true },
  redo: {
    label: 'Redo',
    keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    menu: ['edit', 1],
    textEdit: 'redo',
    repeats: true,
  },
  undoPush: { label: 'Undo Push', keys: ['Z'], menu: ['edit', 1], repeats: true },
  redoPush: { label: 'Redo Push', keys: ['Y'], menu: ['edit', 1], repeats: true },
  undoAction: { label: 'Undo Action', keys: ['Shift+Z'], menu: ['edit', 1], repeats: true },
  redoAction: { label: 'Redo Action', keys: ['Shift+Y'], menu: ['edit', 1], repeats: true },
  redoAll: { label: 'Redo All', keys: ['End'], menu: ['edit', 1] },
  copy: { label: 'Copy', keys: ['Ctrl+C'], menu: ['edit', 2], textEdit: 'copy' },
  copyLurd: { label: 'Copy as LURD', keys: ['Ctrl+Shift+C'], menu: ['edit', 2] },
  copyStart: { label: 'Start Position', menu: COPY_LEVEL },
  copyPosition: { label: 'Current Position', menu: COPY_LEVEL },
  copyAsShown: { label: 'With the Moves, as Shown', menu: COPY_LEVEL },
  copyPng: { label: 'As PNG', menu: COPY_PICTURE },
  copySvg: { label: 'As SVG', menu: COPY_PICTURE },
  paste: { label: 'Paste', keys: ['Ctrl+V'], menu: ['edit', 3], textEdit: 'paste' },
  pasteSlowly: { label: 'Slow (300 ms a move)', menu: PASTE_SPEED, chooses: { pasteDelay: 300 } },
  pasteNormally: { label: 'Normal (100 ms)', menu: PASTE_SPEED, chooses: { pasteDelay: 100 } },
  pasteQuickly: { label: 'Fast (25 ms)', menu: PASTE_SPEED, chooses: { pasteDelay: 25 } },
  pasteAtOnce: { label: 'At Once', menu: PASTE_SPEED, chooses: { pasteDelay: 0 } },

  restart: { label: 'Restart', keys: ['R', 'Home'], menu: ['level', 1] },
  replay: { label: 'Replay', keys: ['Space'], menu: ['level', 1] },
  replayBackwards: { label: 'Replay Backwards', keys: ['Shift+Space'], menu: ['level', 1] },
  previousLevel: { label: 'Previous Level', keys: ['PageUp'], menu: ['level', 2], repeats: true },
  nextLevel: { label: 'Next Level', keys: ['PageDown'], menu: ['level', 2], repeats: true },
  previousUnsolved: { label: 'Previous Unsolved Level', keys: ['Shift+PageUp'], menu: ['level', 2] },
  nextUnsolved: { label: 'Next Unsolved Level', keys: ['Shift+PageDown'], menu: ['level', 2] },
  goToLevel: { label: 'Go to Level…', keys: ['Ctrl+G'], menu: ['level', 2] },
  findLevel: { label: 'Find Level', keys: ['Ctrl+F'], menu: ['level', 2] },
  generate: { label: 'Generate…', menu: ['level', 3] },
  toggleSounds: { label: 'Sounds', menu: ['level', 9], toggles: 'sounds' },
  toggleBeep: { label: 'Beep Past MaxMoves', menu: ['level', 9], toggles: 'beepSound' },

  hint: { label: 'Hint', keys: ['H'], menu: ['tools', 0], needs: 'helpOffered' },
  toggleHelp: { label: 'Offer Hints and the Solver', menu: ['tools', 0], toggles: 'helpOffered' },
  toggleCursor: { label: 'Cursor', keys: ['C'], menu: ['tools', 1] },
  describe: { label: 'Describe the Position', keys: ['D'], menu: ['tools', 1] },
  pushByPushes: { label: 'Fewest Pushes', menu: PUSH_BY, chooses: { pushBy: 'pushes' } },
  pushByMoves: { label: 'Fewest Moves', menu: PUSH_BY, chooses: { pushBy: 'moves' } },
  toggleReverse: { label: 'Reverse Play On or Off', keys: ['Ctrl+R'], menu: ['tools', 1] },
  backOut: { label: 'Go Back from a Deadlock', keys: ['B'], menu: ['tools', 2] },
  takeShorterWay: { label: 'Take the Shorter Way Here', keys: ['S'], menu: ['tools', 2] },
  toggleWarnings: { label: 'Deadlock Warnings', menu: ['tools', 2], toggles: 'deadlockWarnings' },
  bookmark: { label: 'Bookmark This Position', keys: ['Ctrl+D'], menu: ['tools', 3] },
  label: { label: 'Label a Square…', keys: ['L'], menu: ['tools', 3] },
  arrow: { label: 'Draw an Arrow', keys: ['A'], menu: ['tools', 3] },
  clearMarkings: { label: 'Clear Labels and Arrows', menu: ['tools', 3] },
  showNote: { label: 'Note', keys: ['N'], menu: ['tools', 3] },

  newLevel: { label: 'New Level', keys: ['Ctrl+N'], menu: ['editor', 1] },
  editCopy: { label: 'Edit a Copy of This Level', menu: ['editor', 1] },
  editPosition: { label: 'Edit a Copy of This Position', menu: ['editor', 1] },
  editPack: { label: 'Edit This Pack', keys: ['Ctrl+E'], menu: ['editor', 1] },
  brushWall: { label: 'Wall', keys: ['1'], menu: BRUSH },
  brushFloor: { label: 'Floor', keys: ['2'], menu: BRUSH },
  brushBox: { label: 'Box', keys: ['3'], menu: BRUSH },
  brushGoal: { label: 'Goal', keys: ['4'], menu: BRUSH },
  brushPlayer: { label: 'Player', keys: ['5'], menu: BRUSH },
  erase: { label: 'Erase', keys: ['Delete'], menu: ['editor', 2] },
  selectBoard: {
    label: 'Select the Board',
    keys: ['Ctrl+A'],
    menu: ['editor', 2],
    textEdit: 'selectAll',
  },
  growBoard: { label: 'Grow the Board', keys: ['G'], menu: ['editor', 2] },
  trimBoard: { label: 'Trim the Board', keys: ['Shift+G'], menu: ['editor', 2] },
  tryLevel: { label: 'Try the Level, or Return', keys: ['F5'], menu: ['editor', 3] },
  save: { label: 'Save', keys: ['Ctrl+S'], menu: ['editor', 3] },
  saveAs: { label: 'Save As…', keys: ['Ctrl+Shift+S'], menu: ['editor', 3] },
  closeEditor: { label: 'Close the Editor', keys: ['Ctrl+Shift+E'], menu: ['editor', 3] },
  closeWindow: { label: 'Close the Window' },

  showLevels: { label: 'Levels', keys: ['Ctrl+1'], menu: ['view', 1] },
  showHistory: { label: 'History', keys: ['Ctrl+2'], menu: ['view', 1] },
  showSolutions: { label: 'Solutions', keys: ['Ctrl+3'], menu: ['view', 1] },
  showSolver: { label: 'Solver', keys: ['Ctrl+4'], menu: ['view', 1], needs: 'helpOffered' },
  togglePanel: { label: 'Side Panel', keys: ['Ctrl+B'], menu: ['view', 2], toggles: 'panelVisible' },
  toggleLog: { label: 'Log', keys: ['Ctrl+L'], menu: ['view', 2], toggles: 'logVisible' },
  zoomIn: { label: 'Zoom In', keys: ['Plus', 'Ctrl+Plus', '=', 'Ctrl+='], menu: ['view', 3], repeats: true },
  zoomOut: { label: 'Zoom Out', keys: ['-', 'Ctrl+-'], menu: ['view', 3], repeats: true },
  fitBoard: { label: 'Whole Board', keys: ['0', 'Ctrl+0'], menu: ['view', 3] },
  rotate: { label: 'Rotate', keys: ['T'], menu: ['view', 4] },
  mirror: { label: 'Mirror', keys: ['M'], menu: ['view', 4] },
  upright: { label: 'As in the File', keys: ['Shift+T'], menu: ['view', 4] },
  toggleCoordinates: { label: 'Coordinates', menu: ['view', 5], toggles: 'coordinates' },
  toggleCheckerboard: { label: 'Checkerboard', menu: ['view', 5], toggles: 'checkerboard' },
  toggleDeadSquares: { label: 'Dead Squares', menu: ['view', 5], toggles: 'deadSquares' },

  playSokoban: { label: 'Sokoban', menu: ['games', 1] },
  playConnectFour: { label: 'Connect Four', menu: ['games', 1] },
  playGomoku: { label: 'Gomoku', menu: ['games', 1] },
  newGame: { label: 'New Game', keys: ['F2'], menu: ['games', 2] },

  showKeys: { label: 'Keys and Rules', keys: ['F1'], menu: ['help', 1] },
  about: { label: 'About Sokoban Sharp', menu: ['help', 9] },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

export const COMMANDS: Record<CommandId, Command> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export function isOffered(id: CommandId, preferences: Preferences): boolean {
  const { needs } = COMMANDS[id];
  return !needs || preferences[needs];
}
