import { useSignal } from '@preact/signals';
import { Plus, RotateCcw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CommandId } from '../../shared/app/commands';
import { isPadButton, namesOf } from '../../shared/app/keys';
import type { ChangedKeys } from '../../shared/app/preferences';
import { listOf } from '../../shared/messages/message';
import { t } from '../../shared/messages/text';
import { desktop } from '../shell/desktop';
import { borrowGamepad, hasGamepad } from '../shell/gamepad';
import { setPreferences } from '../shell/preferences';
import { keymap, nameOf, spell } from '../shell/shortcuts';
import { Button } from '../ui/button';

/** A change that would take keys from other commands, and waits for a yes. */
interface Clash {
  text: string;
  change(): ChangedKeys;
}

/** A command's keys, and the means to change them. */
export function KeyRow({ id }: { id: CommandId }): JSX.Element {
  const isListening = useSignal(false);
  const clash = useSignal<Clash | null>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const name = nameOf(id);
  const apply = (keys?: ChangedKeys): void => {
    clash.value = null;
    adder.current?.focus();
    if (keys) setPreferences({ keys });
  };
  const propose = (names: readonly string[], change: Clash['change']): void => {
    const text = describeClash(id, names);
    if (text) clash.value = { text, change };
    else apply(change());
  };
  const take = (names: string[]): void => {
    isListening.value = false;
    if (names.length > 0) propose(names, () => keymap.value.adding(id, names));
  };
  useLayoutEffect(() => (isListening.value ? listenForPress(take) : undefined), [isListening.value]);

  const keys = keymap.value.keysOf(id);
  const standingClash = describeClash(id, keys);
  return (
    <div class="key-row">
      <span>{name}</span>
      {keys
        .filter((each) => hasGamepad.value || !isPadButton(each))
        .map((each) => (
          <kbd key={each}>
            {spell(each)}
            <Button
              icon={X}
              name={t('keyRemove', { key: spell(each), name })}
              onClick={() => apply(keymap.value.removing(id, each))}
            />
          </kbd>
        ))}
      <Button
        buttonRef={adder}
        icon={isListening.value ? undefined : Plus}
        text={isListening.value ? t('keyPressNow') : undefined}
        name={t('keyAdd', { name })}
        aria-pressed={isListening.value}
        onClick={() => {
          apply();
          isListening.value = true;
        }}
      />
      <Button
        icon={RotateCcw}
        name={t('keyRestore', { name })}
        disabled={!keymap.value.isChanged(id)}
        onClick={() => propose(keymap.value.standardKeysOf(id), () => keymap.value.restoring(id))}
      />
      {(clash.value || standingClash) && (
        <div class="clash" role="alert">
          <p>{clash.value?.text ?? standingClash}</p>
          {clash.value && (
            <Button text={t('keyTakeOver')} look="outlined" onClick={() => apply(clash.value?.change())} />
          )}
          {clash.value && <Button text={t('answerCancel')} look="outlined" onClick={() => apply()} />}
        </div>
      )}
    </div>
  );
}

function describeClash(id: CommandId, names: readonly string[]): string | null {
  const key = names.find((each) => keymap.value.rivalsOf(id, [each]).length > 0);
  const rivals = listOf('listAnd', keymap.value.rivalsOf(id, names).map(nameOf));
  return key ? t('keyClash', { key: spell(key), rivals }) : null;
}

/** Gives the names of the next key or gamepad button, or none for Esc, Tab or a click. Returns what stops it. */
function listenForPress(take: (names: string[]) => void): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const onKeyDown = (event: KeyboardEvent): void => {
    const names = namesOf(event, desktop.platform);
    if (event.key !== 'Tab') event.preventDefault();
    if (event.key === 'Escape' || event.key === 'Tab') take([]);
    else if (names.length > 0 && !event.repeat) take(names);
  };
  window.addEventListener('keydown', onKeyDown, { capture: true, signal });
  window.addEventListener('pointerdown', () => take([]), { signal });
  borrowGamepad((keys) => take([keys]), signal);
  return () => controller.abort();
}
