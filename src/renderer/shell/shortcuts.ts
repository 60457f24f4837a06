import { COMMANDS, type CommandId } from '../../shared/app/commands';
import { keysOf, spellKeys } from '../../shared/app/keys';
import { desktop } from './desktop';

export function shortcutsOf(id: CommandId): string[] {
  return keysOf(id, desktop.platform).map((keys) => spellKeys(keys, desktop.platform));
}

export function shortcutOf(id: CommandId): string {
  return shortcutsOf(id)[0] ?? '';
}

/** A command's label outside a menu. */
export function nameOf(id: CommandId): string {
  return COMMANDS[id].label.replace('…', '');
}
