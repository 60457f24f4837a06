import { type CommandId, commandsIn, GROUP_NAMES, headingOf } from '../../shared/app/commands';
import type { HelpGroup, HelpRow } from './modes';
import { nameOf, shortcutsOf } from './shortcuts';

export function helpRowOf(id: CommandId): HelpRow {
  return [nameOf(id), shortcutsOf(id).slice(0, 2)];
}

/** The commands under the names of their groups. Each mode has its own words for moving. */
export function commandHelp(isListed: (id: CommandId) => unknown): HelpGroup[] {
  return GROUP_NAMES.filter((group) => group !== 'moving').map((group) => [
    headingOf(group),
    commandsIn(group)
      .filter((id) => isListed(id) && id !== 'closeWindow')
      .map(helpRowOf),
  ]);
}
