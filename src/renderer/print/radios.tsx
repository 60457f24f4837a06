import type { JSX } from 'preact';

interface Props<Value> {
  legend: string;
  values: readonly Value[];
  chosen: Value;
  onChoose(value: Value): void;
}

export function Radios<Value extends string | number>({
  legend,
  values,
  chosen,
  onChoose,
}: Props<Value>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {values.map((value) => (
        <label key={value} class="option">
          <input type="radio" name={legend} checked={value === chosen} onChange={() => onChoose(value)} />
          {value}
        </label>
      ))}
    </fieldset>
  );
}
