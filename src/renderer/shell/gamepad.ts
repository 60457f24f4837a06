import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import { COMMANDS, type CommandId } from '../../shared/app/commands';
import { GAMEPAD_WATCH, PadReader } from '../../shared/app/gamepad';
import { applies, runCommand } from './commands';
import { closeDialog, openDialog } from './dialog';
import { keymap } from './shortcuts';

/** In milliseconds. A gamepad sends no events, and has to be asked. */
const INTERVAL = 16;

/** Where there is no board, such as in the library, a list has the focus and knows only the keyboard. */
const LIST_KEYS: Partial<Record<CommandId, string>> = {
  moveLeft: 'ArrowLeft',
  moveUp: 'ArrowUp',
  moveRight: 'ArrowRight',
  moveDown: 'ArrowDown',
  useCursor: 'Enter',
};

const connected = signal(false);
const presses = new EventTarget();

export const hasGamepad: ReadonlySignal<boolean> = connected;

export function listenToGamepads(): void {
  const reader = new PadReader();
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const { keys, isRepeat } of reader.read(pads, performance.now())) press(keys, isRepeat);
    connected.value = pads.length > 0;
    if (connected.value) setTimeout(poll, INTERVAL);
  };
  let hasMetOne = false;
  const onConnected = (): void => {
    hasMetOne = true;
    if (!connected.value) poll();
  };
  // While a page listens, Chromium asks the system 250 times a second, which an idle window should not cost.
  let timer: number | undefined;
  const watchAWhile = (): void => {
    window.addEventListener('gamepadconnected', onConnected);
    clearTimeout(timer);
    timer = window.setTimeout(
      () => hasMetOne || window.removeEventListener('gamepadconnected', onConnected),
      GAMEPAD_WATCH,
    );
  };
  for (const type of ['focus', 'keydown', 'pointermove']) window.addEventListener(type, watchAWhile);
  watchAWhile();
}

/** Until `signal` is aborted, the buttons go to `take` and run no command. */
export function borrowGamepad(take: (keys: string) => void, signal: AbortSignal): void {
  const listener = (event: Event): void => {
    event.preventDefault();
    take((event as CustomEvent<string>).detail);
  };
  presses.addEventListener('press', listener, { signal });
}

function press(keys: string, isRepeat: boolean): void {
  // Every program hears a gamepad, also behind another's window.
  if (!document.hasFocus()) return;
  if (!isRepeat && !presses.dispatchEvent(new CustomEvent('press', { detail: keys, cancelable: true })))
    return;
  const id = keymap.value.commandFor([keys]);
  if (!id || (isRepeat && !COMMANDS[id].repeats)) return;
  const focused = document.activeElement;
  // As Enter and Esc do.
  if (id === 'useCursor' && focused instanceof HTMLButtonElement) focused.click();
  else if (!openDialog.value && applies(id)) runCommand(id);
  else if (id === 'stop') closeDialog();
  else if (LIST_KEYS[id])
    focused?.dispatchEvent(
      new KeyboardEvent('keydown', { key: LIST_KEYS[id], bubbles: true, cancelable: true }),
    );
}
