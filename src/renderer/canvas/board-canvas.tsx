import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../shared/graphics/drawing';
import type { Size } from '../../shared/sokoban/orientation';

/** What draws on a board's canvas and listens to it. */
export interface CanvasUser {
  /** The canvas is blank and has this size, in device pixels. Drawing at once avoids an empty frame. */
  resize(size: Size): void;
  dispose(): void;
}

interface Props {
  /** How to use it, for a screen reader. */
  help: string;
  attach(canvas: HTMLCanvasElement): CanvasUser;
}

/** Where on its canvas the mouse is, in device pixels. */
export function pixelOf({ offsetX, offsetY }: MouseEvent): Point {
  return [offsetX * devicePixelRatio, offsetY * devicePixelRatio];
}

/** The board of any game, or of the editor: it takes the keys, and has as many pixels as it covers. */
export function BoardCanvas({ help, attach }: Props): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const user = attach(canvas);
    const observer = new ResizeObserver(([entry]) => {
      const [box] = entry?.devicePixelContentBoxSize ?? [];
      if (!box) return;
      const size = { width: box.inlineSize, height: box.blockSize };
      Object.assign(canvas, size);
      user.resize(size);
    });
    // Device pixels, so that a change of monitor or zoom is noticed too.
    observer.observe(canvas, { box: 'device-pixel-content-box' });
    return () => {
      observer.disconnect();
      user.dispose();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: with it, screen readers pass the arrow keys on
    <canvas
      ref={ref}
      class="board"
      role="application"
      aria-label="Board"
      aria-description={help}
      tabIndex={0}
      // It has the focus nearly always, so its ring shows only when Tab has brought the focus back.
      onKeyUp={({ currentTarget, key }) =>
        key === 'Tab' && currentTarget.toggleAttribute('data-tabbed', true)
      }
      onKeyDown={({ currentTarget, key }) =>
        key.startsWith('Arrow') && currentTarget.removeAttribute('data-tabbed')
      }
      onBlur={({ currentTarget }) => currentTarget.removeAttribute('data-tabbed')}
    />
  );
}
