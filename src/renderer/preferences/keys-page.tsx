import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { COMMAND_IDS, type CommandId, commandsIn, GROUP_NAMES, headingOf } from '../../shared/app/commands';
import { findCommands } from '../../shared/app/find-commands';
import { KEY_SETS, type KeySet, type KeySetName, nameOfKeySet } from '../../shared/app/key-sets';
import { BUTTON_USES, MOUSE_BUTTONS, WHEEL_USES } from '../../shared/app/preferences';
import { fold } from '../../shared/library/search-text';
import { t } from '../../shared/messages/text';
import { preferences, setPreferences } from '../shell/preferences';
import { shortcutsOf } from '../shell/shortcuts';
import { Select } from '../ui/controls';
import { Group } from './group';
import { KeyRow } from './key-row';
import { nameOfUse } from './mouse-words';
import './keys-page.css';

const CHANGEABLE: CommandId[] = COMMAND_IDS.filter((id) => id !== 'closeWindow');

/** What choosing a ready-made set has replaced, so that trying one costs nothing. */
let ownSet: KeySet | null = null;

export function KeysPage(): JSX.Element {
  const search = useSignal('');
  const words = search.value.trim();
  const hasKey = (id: CommandId): boolean => shortcutsOf(id).map(fold).includes(fold(words));
  const found = words && [...new Set([...CHANGEABLE.filter(hasKey), ...findCommands(CHANGEABLE, words)])];
  const rowsOf = (ids: CommandId[]): JSX.Element[] => ids.map((id) => <KeyRow key={id} id={id} />);
  return (
    <>
      <div class="key-search">
        <input
          aria-label={t('keysFind')}
          placeholder={t('keysFind')}
          onInput={({ currentTarget }) => (search.value = currentTarget.value)}
        />
        <KeySetChoice />
      </div>
      <div class="key-list changeable">
        {found ? (
          rowsOf(found)
        ) : (
          <>
            <MouseChoices />
            {GROUP_NAMES.map((group) => (
              <Group key={group} name={headingOf(group)}>
                {rowsOf(commandsIn(group).filter((id) => CHANGEABLE.includes(id)))}
              </Group>
            ))}
          </>
        )}
        {found && found.length === 0 && <p class="empty">{t('keysNoMatch')}</p>}
      </div>
    </>
  );
}

function KeySetChoice(): JSX.Element {
  const { keys, mouse } = preferences.value;
  const name = nameOfKeySet({ keys, mouse });
  if (!name) ownSet = { keys, mouse };
  const names = [...(Object.keys(KEY_SETS) as KeySetName[]), ...(ownSet ? [null] : [])];
  return (
    <Select
      label={t('keySet')}
      value={name}
      options={names.map((each) => [each, t('keySetName', { name: each ?? 'own' })])}
      onChoose={(chosen) => setPreferences((chosen ? KEY_SETS[chosen] : ownSet) ?? {})}
    />
  );
}

function MouseChoices(): JSX.Element {
  const { mouse } = preferences.value;
  const choice = <Button extends keyof typeof mouse>(
    button: Button,
    options: [(typeof mouse)[Button], string][],
  ): JSX.Element => {
    const label = t('mouseButton', { button });
    return (
      <div key={button} class="preference">
        {label}
        <Select
          label={label}
          value={mouse[button]}
          options={options}
          onChoose={(use) => setPreferences({ mouse: { ...mouse, [button]: use } })}
        />
      </div>
    );
  };
  return (
    <Group name={t('inputMouse')}>
      <div class="mouse-choices">
        {MOUSE_BUTTONS.map((button) =>
          choice(
            button,
            BUTTON_USES.map((use) => [use, nameOfUse(use)]),
          ),
        )}
        {choice(
          'wheel',
          WHEEL_USES.map((use) => [use, t('wheelUse', { use })]),
        )}
      </div>
    </Group>
  );
}
