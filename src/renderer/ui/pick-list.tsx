import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  count: number;
  /** In rem. With `minItemWidth` there are as many columns as fit. */
  rowHeight: number;
  minItemWidth?: number;
  /** The item that the keys act on. It is kept in view. */
  active: number;
  isCurrent?(index: number): boolean;
  onActivate(index: number): void;
  onClick?(index: number): void;
  onDoubleClick?(index: number): void;
  /** What keys such as Enter do to the active item. */
  keys: Record<string, (() => void) | undefined>;
  children(index: number): ComponentChildren;
}

/**
 * A list of any length, of which only the visible items exist. They sit in a layer that sticks to the
 * viewport, so that a scroll which outruns the drawing shows the last items rather than a blank.
 */
export function PickList(props: Props): JSX.Element {
  const { count, active } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useSignal({ top: 0, width: 0, height: 0, rem: 16 });
  const { top, width, height, rem } = viewport.value;
  const rowHeight = props.rowHeight * rem;
  const columns = props.minItemWidth ? Math.max(1, Math.floor(width / (props.minItemWidth * rem))) : 1;
  const rowOf = (index: number): number => Math.floor(index / columns);

  const measure = (): void => {
    const { scrollTop = 0, clientWidth = 0, clientHeight = 0 } = scroller.current ?? {};
    const fontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    viewport.value = { top: scrollTop, width: clientWidth, height: clientHeight, rem: fontSize };
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current as HTMLElement);
    measure();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const list = scroller.current as HTMLElement;
    const itemTop = rowOf(active) * rowHeight;
    list.scrollTop = Math.min(itemTop, Math.max(list.scrollTop, itemTop + rowHeight - list.clientHeight));
    measure();
  }, [active, count, columns, rowHeight]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const page = columns * Math.max(1, Math.floor(height / rowHeight));
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count,
    };
    const step = steps[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || event.key in props.keys)) return;
    event.preventDefault();
    if (step) props.onActivate(Math.max(0, Math.min(count - 1, active + step)));
    else props.keys[event.key]?.();
  };

  const first = Math.floor(top / rowHeight) * columns;
  const end = Math.min(count, Math.ceil((top + height) / rowHeight) * columns);
  const visible = Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset);
  return (
    <div
      ref={scroller}
      class="pick-list"
      role="listbox"
      tabIndex={0}
      data-takes-keys
      aria-label={props.label}
      aria-activedescendant={visible.includes(active) ? `${id}-${active}` : undefined}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: `${(rowOf(count - 1) + 1) * rowHeight}px` }}>
        <div class="pick-layer" style={{ height: `${height}px` }}>
          {visible.map((index) => (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              aria-current={props.isCurrent?.(index) || undefined}
              aria-posinset={index + 1}
              aria-setsize={count}
              style={{
                top: `${rowOf(index) * rowHeight - top}px`,
                left: `${((index % columns) * 100) / columns}%`,
                width: `${100 / columns}%`,
                height: `${rowHeight}px`,
              }}
              onMouseDown={(event) => {
                // The keys stay with the board.
                event.preventDefault();
                if (event.button !== 0) return;
                props.onActivate(index);
                (event.detail === 2 ? props.onDoubleClick : props.onClick)?.(index);
              }}
            >
              {props.children(index)}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
