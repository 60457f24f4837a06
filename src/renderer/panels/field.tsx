import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  /** Several lines. */
  isLong?: boolean;
  onInput(text: string): void;
}

export function Field({ label, isLong, onInput, ...shared }: Props): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {isLong ? (
        <textarea id={id} {...shared} onInput={(event) => onInput(event.currentTarget.value)} />
      ) : (
        <input id={id} {...shared} onInput={(event) => onInput(event.currentTarget.value)} />
      )}
    </div>
  );
}
