import type { Message } from '../messages/message';
import { t } from '../messages/text';
import type { Preferences } from './preferences';

/** The menus in order. */
export const MENUS = {
  file: { code: 'menuFile' },
  edit: { code: 'menuEdit' },
  level: { code: 'menuLevel' },
  tools: { code: 'menuTools' },
  editor: { code: 'menuEditor' },
  view: { code: 'menuView' },
  games: { code: 'menuGames' },
  help: { code: 'menuHelp' },
} satisfies Record<string, Message>;
export type MenuName = keyof typeof MENUS;
/** What a command does instead while a text field has the focus. */
export const TEXT_EDITS = ['undo', 'redo', 'copy', 'paste', 'selectAll'] as const;
export type TextEdit = (typeof TEXT_EDITS)[number];

export type Toggle = {
  [Name in keyof Preferences]: Preferences[Name] extends boolean ? Name : never;
}[keyof Preferences];

export interface Command {
  /** Electron accelerators with `Ctrl`, which means Cmd on macOS. The first is the one shown. */
  keys?: readonly string[];
  /** Separators stand between the sections of a menu. */
  menu?: readonly [name: MenuName, section: number, submenu?: Message];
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

const PASTE_SPEED = ['edit', 3, { code: 'menuPasteSpeed' }] as const;
const COPY_LEVEL = ['edit', 2, { code: 'menuCopyLevel' }] as const;
const COPY_PICTURE = ['edit', 2, { code: 'menuCopyPicture' }] as const;
const SAVE_PICTURE = ['file', 3, { code: 'menuSavePicture' }] as const;
const EXPORT = ['file', 2, { code: 'menuExportPack' }] as const;
const RESET = ['level', 3, { code: 'menuResetProgress' }] as const;
const PUSH_BY = ['tools', 1, { code: 'menuSendBoxesBy' }] as const;
const BRUSH = ['editor', 2, { code: 'menuBrush' }] as const;
const PAPER = ['file', 3, { code: 'menuPaperSize' }] as const;

/** Every command, once. The menus, the keys, the toolbar and the help all come from here. */
const TABLE = {
  moveLeft: { keys: ['Left'], repeats: true },
  moveUp: { keys: ['Up'], repeats: true },
  moveRight: { keys: ['Right'], repeats: true },
  moveDown: { keys: ['Down'], repeats: true },
  runLeft: { keys: ['Shift+Left'], repeats: true },
  runUp: { keys: ['Shift+Up'], repeats: true },
  runRight: { keys: ['Shift+Right'], repeats: true },
  runDown: { keys: ['Shift+Down'], repeats: true },
  pullLeft: { keys: ['Ctrl+Left'], repeats: true },
  pullUp: { keys: ['Ctrl+Up'], repeats: true },
  pullRight: { keys: ['Ctrl+Right'], repeats: true },
  pullDown: { keys: ['Ctrl+Down'], repeats: true },
  useCursor: { keys: ['Enter'] },
  stop: { keys: ['Escape'] },

  open: { keys: ['Ctrl+O'], menu: ['file', 1] },
  openFolder: { menu: ['file', 1] },
  reopenWithEncoding: { menu: ['file', 1] },
  importSolutions: { menu: ['file', 2] },
  exportSok: { menu: EXPORT },
  exportXml: { menu: EXPORT },
  exportEverything: { menu: EXPORT },
  backUpProgress: { menu: ['file', 2] },
  mergeBackup: { menu: ['file', 2] },
  print: { keys: ['Ctrl+P'], menu: ['file', 3] },
  printWorksheet: { menu: ['file', 3] },
  exportPdf: { menu: ['file', 3] },
  paperA4: { menu: PAPER, chooses: { paper: 'A4' } },
  paperLetter: { menu: PAPER, chooses: { paper: 'Letter' } },
  savePng: { menu: SAVE_PICTURE },
  saveSvg: { menu: SAVE_PICTURE },
  preferences: { keys: ['Ctrl+,'], menu: ['file', 4] },

  undo: { keys: ['Ctrl+Z', 'Backspace'], menu: ['edit', 1], textEdit: 'undo', repeats: true },
  redo: { keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], menu: ['edit', 1], textEdit: 'redo', repeats: true },
  undoPush: { keys: ['Z'], menu: ['edit', 1], repeats: true },
  redoPush: { keys: ['Y'], menu: ['edit', 1], repeats: true },
  undoAction: { keys: ['Shift+Z'], menu: ['edit', 1], repeats: true },
  redoAction: { keys: ['Shift+Y'], menu: ['edit', 1], repeats: true },
  redoAll: { keys: ['End'], menu: ['edit', 1] },
  copy: { keys: ['Ctrl+C'], menu: ['edit', 2], textEdit: 'copy' },
  copyLurd: { keys: ['Ctrl+Shift+C'], menu: ['edit', 2] },
  copyStart: { menu: COPY_LEVEL },
  copyPosition: { menu: COPY_LEVEL },
  copyAsShown: { menu: COPY_LEVEL },
  copyPng: { menu: COPY_PICTURE },
  copySvg: { menu: COPY_PICTURE },
  paste: { keys: ['Ctrl+V'], menu: ['edit', 3], textEdit: 'paste' },
  pasteSlowly: { menu: PASTE_SPEED, chooses: { pasteDelay: 300 } },
  pasteNormally: { menu: PASTE_SPEED, chooses: { pasteDelay: 100 } },
  pasteQuickly: { menu: PASTE_SPEED, chooses: { pasteDelay: 25 } },
  pasteAtOnce: { menu: PASTE_SPEED, chooses: { pasteDelay: 0 } },

  restart: { keys: ['R', 'Home'], menu: ['level', 1] },
  replay: { keys: ['Space'], menu: ['level', 1] },
  replayBackwards: { keys: ['Shift+Space'], menu: ['level', 1] },
  previousLevel: { keys: ['PageUp'], menu: ['level', 2], repeats: true },
  nextLevel: { keys: ['PageDown'], menu: ['level', 2], repeats: true },
  previousUnsolved: { keys: ['Shift+PageUp'], menu: ['level', 2] },
  nextUnsolved: { keys: ['Shift+PageDown'], menu: ['level', 2] },
  goToLevel: { keys: ['Ctrl+G'], menu: ['level', 2] },
  findLevel: { keys: ['Ctrl+F'], menu: ['level', 2] },
  generate: { menu: ['level', 3] },
  resetLevel: { menu: RESET },
  resetPack: { menu: RESET },
  undoRevision: { menu: RESET },
  toggleSounds: { menu: ['level', 9], toggles: 'sounds' },
  toggleBeep: { menu: ['level', 9], toggles: 'beepSound' },

  hint: { keys: ['H'], menu: ['tools', 0], needs: 'helpOffered' },
  checkSolvable: { menu: ['tools', 0], needs: 'helpOffered' },
  toggleHelp: { menu: ['tools', 0], toggles: 'helpOffered' },
  toggleCursor: { keys: ['C'], menu: ['tools', 1] },
  describe: { keys: ['D'], menu: ['tools', 1] },
  pushByPushes: { menu: PUSH_BY, chooses: { pushBy: 'pushes' } },
  pushByMoves: { menu: PUSH_BY, chooses: { pushBy: 'moves' } },
  toggleReverse: { keys: ['Ctrl+R'], menu: ['tools', 1] },
  backOut: { keys: ['B'], menu: ['tools', 2] },
  takeShorterWay: { keys: ['S'], menu: ['tools', 2] },
  toggleWarnings: { menu: ['tools', 2], toggles: 'deadlockWarnings' },
  bookmark: { keys: ['Ctrl+D'], menu: ['tools', 3] },
  label: { keys: ['L'], menu: ['tools', 3] },
  arrow: { keys: ['A'], menu: ['tools', 3] },
  clearMarkings: { menu: ['tools', 3] },
  showNote: { keys: ['N'], menu: ['tools', 3] },

  newLevel: { keys: ['Ctrl+N'], menu: ['editor', 1] },
  editCopy: { menu: ['editor', 1] },
  editPosition: { menu: ['editor', 1] },
  editPack: { keys: ['Ctrl+E'], menu: ['editor', 1] },
  brushWall: { keys: ['1'], menu: BRUSH },
  brushFloor: { keys: ['2'], menu: BRUSH },
  brushBox: { keys: ['3'], menu: BRUSH },
  brushGoal: { keys: ['4'], menu: BRUSH },
  brushPlayer: { keys: ['5'], menu: BRUSH },
  erase: { keys: ['Delete'], menu: ['editor', 2] },
  selectBoard: { keys: ['Ctrl+A'], menu: ['editor', 2], textEdit: 'selectAll' },
  growBoard: { keys: ['G'], menu: ['editor', 2] },
  trimBoard: { keys: ['Shift+G'], menu: ['editor', 2] },
  tryLevel: { keys: ['F5'], menu: ['editor', 3] },
  save: { keys: ['Ctrl+S'], menu: ['editor', 3] },
  saveAs: { keys: ['Ctrl+Shift+S'], menu: ['editor', 3] },
  closeEditor: { keys: ['Ctrl+Shift+E'], menu: ['editor', 3] },
  closeWindow: {},

  showLibrary: { keys: ['Ctrl+Shift+L'], menu: ['view', 0] },
  showLevels: { keys: ['Ctrl+1'], menu: ['view', 1] },
  showHistory: { keys: ['Ctrl+2'], menu: ['view', 1] },
  showSolutions: { keys: ['Ctrl+3'], menu: ['view', 1] },
  showSolver: { keys: ['Ctrl+4'], menu: ['view', 1], needs: 'helpOffered' },
  togglePanel: { keys: ['Ctrl+B'], menu: ['view', 2], toggles: 'panelVisible' },
  toggleLog: { keys: ['Ctrl+L'], menu: ['view', 2], toggles: 'logVisible' },
  zoomIn: { keys: ['Plus', 'Ctrl+Plus', '=', 'Ctrl+='], menu: ['view', 3], repeats: true },
  zoomOut: { keys: ['-', 'Ctrl+-'], menu: ['view', 3], repeats: true },
  fitBoard: { keys: ['0', 'Ctrl+0'], menu: ['view', 3] },
  rotate: { keys: ['T'], menu: ['view', 4] },
  mirror: { keys: ['M'], menu: ['view', 4] },
  upright: { keys: ['Shift+T'], menu: ['view', 4] },
  toggleCoordinates: { menu: ['view', 5], toggles: 'coordinates' },
  toggleCheckerboard: { menu: ['view', 5], toggles: 'checkerboard' },
  toggleDeadSquares: { menu: ['view', 5], toggles: 'deadSquares' },

  playSokoban: { menu: ['games', 1] },
  playConnectFour: { menu: ['games', 1] },
  playGomoku: { menu: ['games', 1] },
  newGame: { keys: ['F2'], menu: ['games', 2] },

  showKeys: { keys: ['F1'], menu: ['help', 1] },
  about: { menu: ['help', 9] },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof TABLE;

export const COMMANDS: Record<CommandId, Command> = TABLE;
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[];

export function labelOf(id: CommandId): string {
  return t(`command.${id}`);
}

export function isOffered(id: CommandId, preferences: Preferences): boolean {
  const { needs } = COMMANDS[id];
  return !needs || preferences[needs];
}
