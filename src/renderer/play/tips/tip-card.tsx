import { useSignal } from '@preact/signals';
import { ArrowRight, Ban, MousePointerClick, Undo2, X } from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Drawing, Point } from '../../../shared/graphics/drawing';
import { t } from '../../../shared/messages/text';
import type { Palette } from '../../../shared/sokoban/picture/palette';
import { boxShapes, goalShapes, playerShapes } from '../../../shared/sokoban/picture/pieces';
import { DrawingCanvas } from '../../canvas/thumbnail';
import type { OpenPack } from '../../library/open-pack';
import { setPreferences } from '../../shell/preferences';
import { shortcutOf, shortcutsOf } from '../../shell/shortcuts';
import { Button } from '../../ui/button';
import type { SessionProps } from '../feature';
import { type Tip, Tips } from './tips';
import './tips.css';

/** In device pixels. */
const TILE = 64;
const MOVES = ['moveUp', 'moveLeft', 'moveDown', 'moveRight'] as const;

/** The tip of the moment, in a corner of the board. Clicks and keys go past it. */
export function TipCard({ session, pack }: SessionProps & { pack: OpenPack }): JSX.Element {
  const tips = useSignal<Tips | null>(null);
  useLayoutEffect(() => {
    const { marks } = pack;
    const started = new Tips(session, {
      solved: () => (marks.areLoaded ? marks.solved : null),
      remember: (tipsShown) => setPreferences({ tipsShown }),
    });
    tips.value = started;
    return () => started.close();
  }, [session]);
  const tip = tips.value?.shown;
  const Lesson = tip && LESSONS[tip];
  return (
    <div class="tips" aria-live="polite">
      {Lesson && (
        <section key={tip} class="tip" aria-label={t('tipName')}>
          <Lesson />
          <Button icon={X} name={t('tipDismiss')} onClick={() => tips.value?.dismiss()} />
        </section>
      )}
    </div>
  );
}

/** A row of squares, in the letters of a level's file. */
function Row({ squares }: { squares: string }): JSX.Element {
  const draw = (palette: Palette): Drawing => {
    const look = { tile: TILE, palette };
    const shapes = [...squares].flatMap((square, index) => {
      const corner: Point = [index * TILE, 0];
      if (square === '@') return playerShapes(look, corner, 'r');
      return square === '$' ? boxShapes(look, corner, false) : goalShapes(look, corner);
    });
    return { width: squares.length * TILE, height: TILE, shapes };
  };
  return <DrawingCanvas subject={squares} draw={draw} />;
}

/** The first two sets of four keys that move. */
function MoveKeys(): JSX.Element {
  const sets = [0, 1].map((index) => MOVES.map((id) => shortcutsOf(id)[index]));
  return (
    <>
      {sets
        .filter((keys) => keys.every(Boolean))
        .map((keys) => (
          <span key={keys[0]} class="key-set">
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </span>
        ))}
    </>
  );
}

const LESSONS: Record<Tip, FunctionComponent> = {
  keys: () => (
    <figure>
      <div>
        <MoveKeys />
      </div>
      <figcaption>{t('tipKeys')}</figcaption>
    </figure>
  ),
  pull: () => (
    <>
      <figure>
        <div>
          <Row squares="@$" />
          <ArrowRight class="can" aria-hidden="true" />
        </div>
        <figcaption>{t('tipPush')}</figcaption>
      </figure>{' '}
      <figure>
        <div>
          <Row squares="$@" />
          <Ban class="cannot" aria-hidden="true" />
        </div>
        <figcaption>{t('tipPull')}</figcaption>
      </figure>
    </>
  ),
  undo: () => (
    <figure>
      <div>
        <Undo2 aria-hidden="true" />
        <kbd>{shortcutOf('undo')}</kbd>
      </div>
      <figcaption>{t('tipUndo')}</figcaption>
    </figure>
  ),
  mouse: () => (
    <>
      {(['$', '.'] as const).map((square) => (
        <figure key={square}>
          <div>
            <Row squares={square} />
            <MousePointerClick class="pointer" aria-hidden="true" />
          </div>
          <figcaption>{t(square === '$' ? 'tipClickBox' : 'tipClickPlace')} </figcaption>
        </figure>
      ))}
    </>
  ),
};
