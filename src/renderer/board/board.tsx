import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BoardView } from './board-view';
import { listenToPointer } from './pointer';

export function Board(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const view = new BoardView(canvas.current as HTMLCanvasElement);
    listenToPointer(canvas.current as HTMLCanvasElement);
    return () => view.dispose();
  }, []);
  return <canvas ref={canvas} class="board" role="img" aria-label="Board" />;
}
