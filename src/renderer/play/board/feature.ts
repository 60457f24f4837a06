import { Crosshair, Footprints, Hand, Play, RotateCw, ZoomIn } from 'lucide-preact';
import type { Shape } from '../../../shared/graphics/drawing';
import { t } from '../../../shared/messages/text';
import { squareName } from '../../../shared/sokoban/grid';
import type { Orientation } from '../../../shared/sokoban/orientation';
import { mirrored, turnedClockwise, UPRIGHT } from '../../../shared/sokoban/orientation';
import { cursorShapes, dotShapes, ringShape } from '../../../shared/sokoban/picture/pieces';
import { describePosition } from '../../../shared/sokoban/speech';
import { switches } from '../../shell/commands';
import { announce, say } from '../../shell/messages';
import { arrowActions } from '../../shell/modes';
import { nameOf, shortcutOf } from '../../shell/shortcuts';
import type { PlayFeature } from '../feature';
import { runOn, takeStep } from './moves';

const ZOOM_STEP = 1.5;

/** Moving the player, pointing at squares, and looking at the board. */
export const BOARD: PlayFeature = {
  actions(session) {
    const { view, pointing, annotations } = session;
    const turn = (orientation: Orientation, news: string): void => {
      view.turn(orientation);
      announce('message', news);
    };
    return {
      ...switches('toggleCoordinates', 'toggleCheckerboard', 'toggleDeadSquares', 'toggleBeep'),
      ...arrowActions('move', (way) => ({ run: () => takeStep(session, way) })),
      ...arrowActions('run', (way) => ({ run: () => runOn(session, way) })),
      ...arrowActions('pull', (way) => ({
        run: () => takeStep(session, way, true),
        isEnabled: () => session.isReverse,
      })),
      toggleCursor: {
        run: () => pointing.placeCursor(pointing.cursor === null ? pointing.pointedSquare : null),
      },
      useCursor: {
        run: () => (annotations.draft ? annotations.finishArrow() : pointing.click(pointing.cursor)),
        isEnabled: () => pointing.cursor !== null,
      },
      describe: { run: () => say(describePosition(session.game.position, view.orientation)) },
      zoomIn: { run: () => view.zoomBy(ZOOM_STEP) },
      zoomOut: { run: () => view.zoomBy(1 / ZOOM_STEP) },
      fitBoard: { run: () => view.fit() },
      rotate: { run: () => turn(turnedClockwise(view.orientation), t('viewRotated')) },
      mirror: { run: () => turn(mirrored(view.orientation), t('viewMirrored')) },
      upright: { run: () => turn(UPRIGHT, t('viewUpright')) },
    };
  },

  stop({ pointing }) {
    if (pointing.selection) pointing.deselect();
    else if (pointing.cursor !== null) pointing.placeCursor(null);
    else return false;
    return true;
  },

  chips: ({ view, pointing, annotations, playback }) => [
    view.isZoomed && {
      icon: ZoomIn,
      text: t('chipZoomed'),
      ending: nameOf('fitBoard'),
      end: () => view.fit(),
    },
    view.isTurned && {
      icon: RotateCw,
      text: t('chipTurned', { isMirrored: view.isMirrored }),
      ending: nameOf('upright'),
      end: () => view.turn(UPRIGHT),
    },
    pointing.cursor !== null &&
      !annotations.draft && {
        icon: Crosshair,
        text: t('chipCursor'),
        ending: t('chipCursorEnd'),
        end: () => pointing.placeCursor(null),
      },
    pointing.selection !== null && {
      icon: Hand,
      text: t('chipPicked'),
      ending: t('chipPickedEnd'),
      end: () => pointing.deselect(),
    },
    playback.isPlaying && {
      icon: Play,
      text: t('chipPlaying'),
      ending: nameOf('stop'),
      end: () => playback.stop(),
    },
  ],

  squareMenu({ game: { position, isCompleted }, level, pointing }, square) {
    if (isCompleted || !level.floor[square]) return [];
    const isBox = Boolean(position.boxes[square]);
    return [
      isBox && { icon: Hand, text: t('squarePick'), run: () => pointing.select(square) },
      !isBox &&
        Boolean(pointing.selection?.search.reachable[square]) && {
          icon: Hand,
          text: t('squareBring'),
          run: () => pointing.drop(square),
        },
      !isBox &&
        square !== position.player && {
          icon: Footprints,
          text: t('squareWalk'),
          run: () => pointing.walkTo(square),
        },
    ];
  },

  statusHint({ level, isReverse, pointing: { cursor, selection }, annotations }) {
    const [enter, esc] = [shortcutOf('useCursor'), shortcutOf('stop')];
    if (cursor === null) return selection && t('statusBoxPicked', { isReverse, esc });
    const code = annotations.draft ? 'statusCursorArrow' : selection ? 'statusCursorBox' : 'statusCursor';
    return t(code, { square: squareName(level, cursor), isReverse, enter, esc });
  },

  overlay(session) {
    const { selection, dragTarget, cursor } = session.pointing;
    return ({ look, cornerAt, inView }) => {
      const ring = (square: number): Shape => ringShape(look, cornerAt(square), look.palette.pointer);
      const targets = selection
        ? inView('floor').filter((square) => selection.search.reachable[square] && square !== selection.box)
        : [];
      const { level, player } = session.game.position;
      const isTaken = (square: number): boolean => square === player || level.goals[square] === 1;
      const [bare, taken] = [targets.filter((square) => !isTaken(square)), targets.filter(isTaken)];
      return [
        ...(selection
          ? [...dotShapes(look, bare.map(cornerAt), taken.map(cornerAt)), ring(selection.box)]
          : []),
        ...(dragTarget === null ? [] : [ring(dragTarget)]),
        ...(cursor === null ? [] : cursorShapes(look, cornerAt(cursor))),
      ];
    };
  },
};
