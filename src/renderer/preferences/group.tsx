import type { ComponentChildren, JSX } from 'preact';

export function Group({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset>
      <legend>{name}</legend>
      {children}
    </fieldset>
  );
}
