import { useSignal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { COMMAND_IDS, COMMANDS, labelOf, type Toggle } from '../../shared/app/commands';
import type { Preferences } from '../../shared/app/preferences';
import type { Result } from '../../shared/base/result';
import { textOf } from '../../shared/messages/text';
import { Dialog } from '../shell/dialog';
import { preferences, setPreferences } from '../shell/preferences';
import { chooseSkin, removeSkin, skin } from '../skins/worn-skin';
import { Button } from '../ui/button';
import { type Option, Select } from '../ui/controls';
import './preferences.css';

const THEMES: Option<Preferences['theme']>[] = [
  ['system', 'As the system'],
  ['light', 'Light'],
  ['dark', 'Dark'],
  ['contrast', 'High contrast'],
];
const TEXT_SIZES = [1, 1.25, 1.5, 1.75, 2].map((size): Option<number> => [size, `${size * 100}%`]);

export function PreferencesDialog(): JSX.Element {
  return (
    <Dialog title="Preferences">
      <div class="preferences">
        <Group name="Look">
          <Choice name="theme" label="Theme" options={THEMES} />
          <Choice name="textSize" label="Text size" options={TEXT_SIZES} />
          <SkinChoice />
          <Switch name="animations" label="Animate moves" />
        </Group>
        <Group name="Board">
          <Switch name="coordinates" label="Coordinates" />
          <Switch name="checkerboard" label="Checkerboard" />
          <Switch name="deadSquares" label="Shade dead squares" />
        </Group>
        <Group name="Sound">
          <Switch name="sounds" label="Play sounds" />
          <Switch name="beepSound" label="Beep past MaxMoves" />
        </Group>
        <Group name="Play">
          <Switch name="deadlockWarnings" label="Warn of deadlocks" />
          <Switch name="helpOffered" label="Offer hints and the solver" />
          <Choice name="pushBy" label="Send boxes by" />
          <Choice name="pasteDelay" label="Paste speed" />
          <Choice name="paper" label="Paper size" />
        </Group>
      </div>
    </Dialog>
  );
}

function Group({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset>
      <legend>{name}</legend>
      {children}
    </fieldset>
  );
}

function Switch({ name, label }: { name: Toggle; label: string }): JSX.Element {
  return (
    <label class="preference">
      {label}
      <input
        type="checkbox"
        checked={preferences.value[name]}
        onChange={({ currentTarget }) => setPreferences({ [name]: currentTarget.checked })}
      />
    </label>
  );
}

function inMenus<Name extends keyof Preferences>(name: Name): Option<Preferences[Name]>[] {
  return COMMAND_IDS.flatMap((id): Option<Preferences[Name]>[] => {
    const value = COMMANDS[id].chooses?.[name];
    return value === undefined ? [] : [[value as Preferences[Name], labelOf(id)]];
  });
}

function Choice<Name extends keyof Preferences>({
  name,
  label,
  options = inMenus(name),
}: {
  name: Name;
  label: string;
  options?: Option<Preferences[Name]>[];
}): JSX.Element {
  const value = preferences.value[name];
  // The settings file may hold a value that the list does not offer.
  const isListed = options.some(([each]) => each === value);
  return (
    <div class="preference">
      {label}
      <Select
        label={label}
        value={value}
        options={isListed ? options : [...options, [value, String(value)]]}
        onChoose={(chosen) => setPreferences({ [name]: chosen })}
      />
    </div>
  );
}

function SkinChoice(): JSX.Element {
  const refusal = useSignal('');
  const chooser = useRef<HTMLButtonElement>(null);
  const change = async (action: () => Promise<Result<null>>): Promise<void> => {
    chooser.current?.focus();
    const outcome = await action();
    refusal.value = outcome.ok ? '' : textOf(outcome.error);
  };
  return (
    <>
      <div class="preference skin">
        Skin
        <span title={skin.value?.name}>{skin.value?.name ?? 'Drawn'}</span>
        {skin.value && (
          <Button icon={X} name="Go back to the drawn look" onClick={() => change(removeSkin)} />
        )}
        <Button
          text="Choose…"
          buttonRef={chooser}
          tip="Choose a skin: a PNG or BMP of 4 x 4 or 4 x 8 tiles"
          look="outlined"
          onClick={() => change(chooseSkin)}
        />
      </div>
      <p class="note refused" aria-live="assertive">
        {refusal.value}
      </p>
    </>
  );
}
