import type { JSX } from 'preact';
import { giveKeysToBoard } from './focus';

export type Option<Value> = readonly [value: Value, text: string];

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  disabled?: boolean;
  onChoose(value: Value): void;
}

/** A choice that takes effect at once. It shows a new value only when `value` has become that. */
export function Select<Value>({ label, value, options, disabled, onChoose }: Props<Value>): JSX.Element {
  const current = options.findIndex(([each]) => each === value);
  return (
    <select
      aria-label={label}
      title={label}
      value={current}
      disabled={disabled}
      onKeyDown={(event) => {
        // Otherwise each arrow key would choose the next option.
        if (!/^(Arrow|Page|Home|End)/.test(event.key)) return;
        event.preventDefault();
        event.currentTarget.showPicker();
      }}
      onChange={({ currentTarget }) => {
        const chosen = options[currentTarget.selectedIndex];
        currentTarget.selectedIndex = current;
        giveKeysToBoard();
        if (chosen) onChoose(chosen[0]);
      }}
    >
      {options.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}
