import type { JSX } from 'preact';
import { COMMAND_IDS, COMMANDS } from '../../shared/commands';
import { nameOf, shortcutOf, shortcutsOf } from '../shortcuts';
import { Dialog } from './dialog';

const MOVES = ['moveLeft', 'moveUp', 'moveRight', 'moveDown'] as const;

export function KeysDialog(): JSX.Element {
  const others = COMMAND_IDS.filter((id) => COMMANDS[id].keys && !MOVES.some((move) => move === id));
  return (
    <Dialog title="Keys and rules">
      <p class="rules">
        You are the red triangle. Push every yellow box onto a pink goal. You can push one box at a time,
        never two, and you cannot pull. Some levels have a limit on moves: you may go past it, but each extra
        move beeps.
      </p>
      <dl class="keys">
        <Row name="Move" shortcuts={MOVES.map(shortcutOf)} />
        {others.map((id) => (
          <Row key={id} name={nameOf(id)} shortcuts={shortcutsOf(id)} />
        ))}
      </dl>
    </Dialog>
  );
}

function Row({ name, shortcuts }: { name: string; shortcuts: string[] }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {shortcuts.map((shortcut) => (
          <kbd key={shortcut}>{shortcut}</kbd>
        ))}
      </dd>
    </div>
  );
}
