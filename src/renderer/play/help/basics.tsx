import { ArrowRight, MousePointerClick } from 'lucide-preact';
import type { JSX } from 'preact';
import { MOUSE_BUTTONS } from '../../../shared/app/preferences';
import type { Drawing, Point, Shape } from '../../../shared/graphics/drawing';
import { t } from '../../../shared/messages/text';
import { positionAfter } from '../../../shared/sokoban/game';
import { parseLevel } from '../../../shared/sokoban/level';
import type { Palette } from '../../../shared/sokoban/picture/palette';
import { drawPosition } from '../../../shared/sokoban/picture/picture';
import { type Look, ringShape, routeShapes } from '../../../shared/sokoban/picture/pieces';
import { DrawingCanvas } from '../../canvas/thumbnail';
import { applies } from '../../shell/commands';
import { preferences } from '../../shell/preferences';
import { directionKeysOf, shortcutsOf } from '../../shell/shortcuts';
import './basics.css';

const ROOM = ['######', '#@ $.#', '######'];
/** One push too many leaves the box in a corner. */
const TRAP = ['######', '#@$. #', '######'];
const TILE = 48;

interface Lesson {
  name: string;
  text: string;
  board: string[];
  /** The moves that lead to the first picture, and to the second. */
  pictures: [before: string, after: string];
  /** Drawn over the first picture. */
  marks?(look: Look): Shape[];
  keys: (string | JSX.Element)[];
}

function lessons(): Lesson[] {
  const { mouse } = preferences.value;
  const button = MOUSE_BUTTONS.find((each) => mouse[each] === 'play');
  const click = button && (
    <>
      <MousePointerClick aria-hidden="true" /> {t('mouseButton', { button })}
    </>
  );
  const all: (Lesson | false | undefined)[] = [
    {
      name: t('inputMove'),
      text: t('basicsMove'),
      board: ROOM,
      pictures: ['', 'r'],
      keys: directionKeysOf('move'),
    },
    {
      name: t('basicsPushName'),
      text: t('basicsPush'),
      board: ROOM,
      pictures: ['r', 'rR'],
      keys: directionKeysOf('move'),
    },
    {
      name: t('command.undo'),
      text: t('basicsUndo'),
      board: ['######', '#.@$ #', '######'],
      pictures: ['R', ''],
      keys: shortcutsOf('undo'),
    },
    {
      name: t('command.restart'),
      text: t('basicsRestart'),
      board: TRAP,
      pictures: ['RR', ''],
      keys: shortcutsOf('restart'),
    },
    click && {
      name: t('inputMouse'),
      text: t('basicsMouse'),
      board: ROOM,
      pictures: ['', 'rR'],
      marks: () => [pointerAt(3)],
      keys: [click],
    },
    applies('hint') && {
      name: t('command.hint'),
      text: t('basicsHint'),
      board: ROOM,
      pictures: ['', 'rR'],
      marks: (look) => [ringShape(look, at(3), look.palette.hint), ...routeShapes(look, [at(3), at(4)])],
      keys: shortcutsOf('hint'),
    },
  ];
  return all.filter((lesson) => !!lesson);
}

/** The first things to know, each with the board before and after. */
export function Basics(): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ul class="basics" aria-label={t('helpBasics')} tabIndex={0}>
      {lessons().map(({ name, text, board, pictures: [before, after], marks, keys }) => (
        <li key={name}>
          <div class="before-and-after">
            <DrawingCanvas subject={name} draw={(palette) => drawAfter(board, before, palette, marks)} />
            <ArrowRight aria-hidden="true" />
            <DrawingCanvas subject={name} draw={(palette) => drawAfter(board, after, palette)} />
          </div>
          <h3>
            {name}{' '}
            {keys.slice(0, 2).map((each, index) => (
              <kbd key={index}>{each}</kbd>
            ))}
          </h3>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}

function drawAfter(board: string[], lurd: string, palette: Palette, marks?: Lesson['marks']): Drawing | null {
  const level = parseLevel(board);
  if (!level.ok) return null;
  const look = { tile: TILE, palette };
  const drawing = drawPosition(positionAfter(level.value, lurd, false), 'r', look);
  return { ...drawing, shapes: [...drawing.shapes, ...(marks?.(look) ?? [])] };
}

/** The corner of a square in a lesson's one row of floor. */
function at(column: number): Point {
  return [column * TILE, TILE];
}

function pointerAt(column: number): Shape {
  const outline = [
    [0, 0],
    [0, 17],
    [4, 13],
    [7, 20],
    [10, 19],
    [7, 12],
    [12, 12],
  ] as const;
  const [left, top] = at(column + 0.5);
  const points = outline.map(([x, y]): Point => [left + x * 1.8, top + TILE / 2 + y * 1.8]);
  return { kind: 'polygon', points, fill: '#ffffff', stroke: '#000000', lineWidth: 2 };
}
