import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { currentGame } from '../state/game';
import { BoardView } from './board-view';

export function Board(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const view = new BoardView(canvas.current as HTMLCanvasElement);
    const stopWatching = effect(() => view.show(currentGame()));
    return () => {
      stopWatching();
      view.dispose();
    };
  }, []);
  return <canvas ref={canvas} class="board" role="img" aria-label="Board" />;
}
