import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { act } from './commands';
import { closeDialog, showDialog } from './dialog';
import './popup-menu.css';

export interface MenuItem {
  icon: LucideIcon;
  text: string;
  /** Input does not wait for what it starts. */
  run(): unknown;
}

interface Props {
  label: string;
  /** Separators stand between them. */
  sections: MenuItem[][];
  /** Where its top left corner goes, if there is room. */
  at: { x: number; y: number };
}

/** In pixels: the least room between a menu and the edge of the window. */
const MARGIN = 8;

/** A menu of what can be done with one thing. Items that are `false` are left out. */
export function showMenu(label: string, at: Props['at'], ...all: (MenuItem | false)[][]): void {
  const sections = all.map((items) => items.filter((item) => item !== false)).filter(({ length }) => length);
  if (sections.length > 0) showDialog(<PopupMenu label={label} sections={sections} at={at} />);
}

function PopupMenu({ label, sections, at }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    element.showModal();
    const within = (place: number, room: number): string =>
      `${Math.max(MARGIN, Math.min(place, room - MARGIN))}px`;
    element.style.left = within(at.x, innerWidth - element.offsetWidth);
    element.style.top = within(at.y, innerHeight - element.offsetHeight);
    return () => element.close();
  }, [at]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const items = [...(dialog.current?.querySelectorAll('button') ?? [])];
    const index = items.indexOf(document.activeElement as HTMLButtonElement);
    const target = { ArrowDown: (index + 1) % items.length, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
    if (target === undefined && event.key !== 'Tab') return;
    event.preventDefault();
    if (target === undefined) closeDialog();
    else items.at(target)?.focus();
  };
  return (
    // Not `closedby`: the release of the button that opened it would close it.
    <dialog
      ref={dialog}
      class="popup-menu"
      aria-label={label}
      onCancel={closeDialog}
      onKeyDown={onKeyDown}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && closeDialog()}
    >
      <div role="menu" aria-label={label}>
        {sections.map((items, section) => [
          section > 0 && <hr key={section} />,
          items.map(({ icon: Icon, text, run }) => (
            <button
              key={text}
              type="button"
              role="menuitem"
              onPointerMove={({ currentTarget }) => currentTarget.focus()}
              onClick={() => {
                closeDialog();
                act(() => void run());
              }}
            >
              <Icon aria-hidden="true" />
              <span>{text}</span>
            </button>
          )),
        ])}
      </div>
    </dialog>
  );
}
