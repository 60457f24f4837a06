import { Eraser, MoveUpRight, Tag } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Point } from '../../../shared/graphics/drawing';
import { t } from '../../../shared/messages/text';
import { squareAt, squareName } from '../../../shared/sokoban/grid';
import { arrowShapes, labelShapes, ringShape } from '../../../shared/sokoban/picture/pieces';
import { askForText } from '../../shell/dialog';
import { nameOf } from '../../shell/shortcuts';
import type { PlayFeature, SessionProps } from '../feature';
import type { PlaySession } from '../session';
import './annotations.css';

const LONGEST_LABEL = 8;

export const ANNOTATIONS: PlayFeature = {
  actions(session) {
    const { annotations } = session;
    if (!session.isKept) return {};
    return {
      label: { run: () => askForLabel(session, session.pointing.pointedSquare) },
      arrow: { run: () => annotations.drawArrow() },
      clearMarkings: {
        run: () => annotations.clearMarkings(),
        isEnabled: () => annotations.markCount > 0,
      },
    };
  },

  stop({ annotations }) {
    const wasDrawing = annotations.draft !== null;
    annotations.cancelArrow();
    return wasDrawing;
  },

  chips: ({ annotations, pointing }) => [
    annotations.markCount > 0 && {
      icon: Tag,
      text: t('chipMarks', { marks: annotations.markCount }),
      ending: nameOf('clearMarkings'),
      end: () => annotations.clearMarkings(),
      isWork: true,
    },
    annotations.draft !== null &&
      pointing.cursor !== null && {
        icon: MoveUpRight,
        text: t('chipArrow'),
        ending: t('chipArrowEnd'),
        end: () => annotations.cancelArrow(),
      },
  ],

  squareMenu(session, square) {
    const { annotations } = session;
    if (!session.isKept) return [];
    const hasLabel = annotations.labelAt(square) !== null;
    return [
      { icon: Tag, text: t('squareLabel', { hasLabel }), run: () => askForLabel(session, square) },
      { icon: MoveUpRight, text: t('squareArrow'), run: () => annotations.beginArrow(square) },
      annotations.isMarked(square) && {
        icon: Eraser,
        text: t('squareClear'),
        run: () => annotations.clearSquare(square),
      },
    ];
  },

  overlay({ level, annotations: { plan, draft } }) {
    // A marking on a wall or an ornament may be off the edge of another file's copy of the level.
    const isOnBoard = ([x, y]: Point): boolean => x >= 0 && y >= 0 && x < level.width && y < level.height;
    const arrows = plan.arrows
      .filter(({ from, to }) => isOnBoard(from) && isOnBoard(to))
      .map(({ from, to }) => ({ from: squareAt(level, ...from), to: squareAt(level, ...to) }));
    return ({ look, cornerAt }) => [
      ...[...arrows, ...(draft ? [draft] : [])].flatMap(({ from, to }) =>
        from === to
          ? ringShape(look, cornerAt(from), look.palette.plan)
          : arrowShapes(look, cornerAt(from), cornerAt(to)),
      ),
      ...plan.labels.flatMap(({ at, text }) =>
        isOnBoard(at) ? labelShapes(look, cornerAt(squareAt(level, ...at)), text) : [],
      ),
    ];
  },
};

function askForLabel({ level, annotations }: PlaySession, square: number): void {
  askForText({
    title: t('labelTitle', { square: squareName(level, square) }),
    label: t('labelField'),
    text: annotations.labelAt(square) ?? '',
    maxLength: LONGEST_LABEL,
    onAnswer: (text) => annotations.setLabel(square, text),
  });
}

export function NoteField({ session: { annotations } }: SessionProps): JSX.Element {
  return (
    <textarea
      class="level-note"
      aria-label={t('noteField')}
      placeholder={t('notePlaceholder')}
      data-takes-keys
      value={annotations.plan.note}
      onInput={(event) => annotations.setNote(event.currentTarget.value)}
    />
  );
}
