import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { helpRows, type Row } from '../play/help';
import { skin } from '../state/skin';
import { Dialog } from './dialog';
import { mode } from './modes';

function sokobanRules(): string {
  const aim = skin.value
    ? 'Push every box onto a goal.'
    : 'You are the red triangle. Push every yellow box onto a pink goal.';
  return `${aim} You can push one box at a time, never two, and you cannot pull. Some levels have a limit on moves: you may go past it, but each extra move beeps.`;
}

export function KeysDialog(): JSX.Element {
  const search = useSignal('');
  const words = search.value.trim().toLowerCase();
  const groups = helpRows()
    .map(([heading, rows]) => ({
      heading,
      rows: rows.filter((row) => [heading, row].flat(2).join(' ').toLowerCase().includes(words)),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title="Keys and rules">
      <div class="help">
        <p>{mode.value?.gameRules ?? sokobanRules()}</p>
        <input
          aria-label="Find a command or a key"
          placeholder="Find a command or a key"
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="key-list" aria-label="Commands" tabIndex={0}>
          {groups.length === 0 && <p class="empty">No command matches.</p>}
          <div class="keys">
            {groups.map((group) => (
              <Group key={group.heading} {...group} />
            ))}
          </div>
        </section>
      </div>
    </Dialog>
  );
}

function Group({ heading, rows }: { heading: string; rows: Row[] }): JSX.Element {
  return (
    <section>
      <h3>{heading}</h3>
      <dl>
        {rows.map(([name, shortcuts]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {shortcuts.map((shortcut) => (
                <kbd key={shortcut}>{shortcut}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
