import { annotations } from './annotations';
import { board } from './board';
import { clipboard } from './clipboard';
import { commands } from './commands';
import { common } from './common';
import { deadlocks } from './deadlocks';
import { editor } from './editor';
import { games } from './games';
import { generator } from './generator';
import { help } from './help';
import { hints } from './hints';
import { history } from './history';
import { levels } from './levels';
import { library } from './library';
import { moveText } from './move-text';
import { packs } from './packs';
import { play } from './play';
import { preferences } from './preferences';
import { print } from './print';
import { sandbox } from './sandbox';
import { shell } from './shell';
import { sokoban } from './sokoban';
import { solutions } from './solutions';
import { solver } from './solver';
import { splicing } from './splicing';
import { storage } from './storage';
import { tips } from './tips';

/** Every sentence that a player sees, in ICU MessageFormat. No value may be named `code` or `items`. */
export const en = {
  ...annotations,
  ...board,
  ...clipboard,
  ...commands,
  ...common,
  ...deadlocks,
  ...editor,
  ...games,
  ...generator,
  ...help,
  ...hints,
  ...history,
  ...levels,
  ...library,
  ...packs,
  ...play,
  ...preferences,
  ...print,
  ...splicing,
  ...moveText,
  ...sandbox,
  ...shell,
  ...sokoban,
  ...solutions,
  ...solver,
  ...storage,
  ...tips,
} as const;
