import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { CommandId, MenuName } from '../../shared/app/commands';
import { COMMAND_IDS, COMMANDS, MENUS } from '../../shared/app/commands';
import { t, textOf } from '../../shared/messages/text';
import { nameOf, shortcutOf, shortcutsOf } from './commands';
import { Dialog } from './dialog';
import type { HelpGroup, HelpRow, Mode } from './modes';
import './help.css';

export function arrowsFor(left: CommandId): string {
  return shortcutOf(left).replace('←', t('keysArrows'));
}

export function helpRowOf(id: CommandId): HelpRow {
  const submenu = COMMANDS[id].menu?.[2];
  return [
    submenu ? t('keysInSubmenu', { submenu, name: nameOf(id) }) : nameOf(id),
    shortcutsOf(id).slice(0, 2),
  ];
}

/** The commands under the names of their menus. `more` has rows to add to a menu. */
export function menuHelp(
  isListed: (id: CommandId) => unknown,
  more: Partial<Record<MenuName, HelpRow[]>> = {},
): HelpGroup[] {
  return (Object.keys(MENUS) as MenuName[]).map((menu) => {
    const rows = COMMAND_IDS.filter((id) => COMMANDS[id].menu?.[0] === menu && isListed(id)).map(helpRowOf);
    return [textOf(MENUS[menu]).replace('&', ''), [...rows, ...(more[menu] ?? [])]];
  });
}

export function HelpDialog({ of }: { of: Mode }): JSX.Element {
  const { rules, groups: all } = of.help();
  const search = useSignal('');
  const words = search.value.trim().toLowerCase();
  const groups = all
    .map(([heading, rows]) => ({
      heading,
      rows: rows.filter((row) => [heading, row].flat(2).join(' ').toLowerCase().includes(words)),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <Dialog title={t('keysTitle')}>
      <div class="help">
        <p>{rules}</p>
        <input
          aria-label={t('keysFind')}
          placeholder={t('keysFind')}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="key-list" aria-label={t('keysList')} tabIndex={0}>
          {groups.length === 0 && <p class="empty">{t('keysNoMatch')}</p>}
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

function Group({ heading, rows }: { heading: string; rows: HelpRow[] }): JSX.Element {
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
