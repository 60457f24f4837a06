import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { extentOf, TablePicture } from '../../shared/games/two-player/board-game';
import type { Side, Table } from '../../shared/games/two-player/rules';
import type { Point } from '../../shared/graphics/drawing';
import type { Size } from '../../shared/sokoban/orientation';
import { PALETTES } from '../../shared/sokoban/picture/palette';
import { cursorShapes } from '../../shared/sokoban/picture/pieces';
import { Frames } from '../canvas/board-canvas';
import { layOut } from '../canvas/layout';
import { layerWith, paint } from '../canvas/paint';
import type { Scope } from '../shell/scope';
import { prefersReducedMotion, theme } from '../ui/theme';
import type { MatchSession } from './session';

/** In milliseconds, for the first tile of a fall. */
const FALL_TIME = 125;
const GHOST_OPACITY = 0.5;

interface Fall {
  square: number;
  side: Side;
  startedAt: number;
}

/** Shows a match on a canvas. It draws only when something has changed or is falling. */
export class TableView {
  readonly #context: CanvasRenderingContext2D;
  readonly #session: MatchSession;
  readonly #size = signal<Size>({ width: 0, height: 0 });
  readonly #falls = signal<readonly Fall[]>([]);
  readonly #placed: ReadonlySignal<{ picture: TablePicture; origin: Point }>;
  /** The board and the pieces at rest. */
  readonly #backBuffer: ReadonlySignal<OffscreenCanvas>;
  readonly #frames = new Frames(() => this.#draw());
  #lastTable: Table | null = null;

  constructor(canvas: HTMLCanvasElement, scope: Scope, session: MatchSession) {
    this.#context = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#session = session;
    const { art } = session.game;
    this.#placed = computed(() => {
      const { rules } = session.match;
      const room = { ...this.#size.value, margin: 0, ratio: devicePixelRatio };
      const { tile, origin } = layOut(extentOf(art, rules), room, { zoom: 1, centre: [0, 0] });
      return { picture: new TablePicture(art, rules, { tile, theme: theme.value }), origin };
    });
    this.#backBuffer = computed(() => {
      const falling = this.#falls.value.map(({ square }) => square);
      return layerWith(this.#placed.value.picture.draw(session.match.table, falling)).canvas;
    });
    scope.watch(() => this.#noteChange(session.match.table));
    scope.watch(() => {
      void [this.#placed.value, session.pointer.square, session.isPersonsTurn, session.playback.isPlaying];
      void session.hint.move;
      this.#frames.request();
    });
    scope.onClose(() => this.#frames.cancel());
  }

  /** The square at a pixel of the canvas. */
  squareNear([x, y]: Point): number | null {
    const { picture, origin } = this.#placed.value;
    return picture.squareNear([x - origin[0], y - origin[1]]);
  }

  resize(size: Size): void {
    this.#size.value = size;
    this.#draw();
  }

  /** A single new piece falls. Any other change is shown at once. */
  #noteChange(table: Table): void {
    const before = this.#lastTable?.squares ?? [];
    this.#lastTable = table;
    const [square, ...others] = table.squares.flatMap((side, each) => (side === before[each] ? [] : [each]));
    if (square === undefined) return;
    const side = table.squares[square] ?? null;
    const falls =
      side !== null && others.length === 0 && this.#session.game.art.hole && !prefersReducedMotion.peek();
    this.#falls.value = falls ? [...this.#falls.peek(), { square, side, startedAt: performance.now() }] : [];
  }

  #draw(): void {
    const context = this.#context;
    const { picture, origin } = this.#placed.value;
    const now = performance.now();
    const heightOf = ({ startedAt }: Fall): number =>
      picture.look.tile * (0.5 + ((now - startedAt) / FALL_TIME) ** 2);
    const falls = this.#falls.value.filter((fall) => heightOf(fall) < picture.centreOf(fall.square)[1]);
    if (falls.length < this.#falls.value.length) this.#falls.value = falls;
    if (falls.length > 0) this.#frames.request();

    context.reset();
    context.translate(...origin);
    context.drawImage(this.#backBuffer.value, 0, 0);
    for (const fall of falls) this.#drawFall(picture, fall, heightOf(fall));
    this.#drawHint(picture);
    if (falls.length === 0) this.#drawPointer(picture);
  }

  /** A star, which is nothing like either side's piece. */
  #drawHint(picture: TablePicture): void {
    const { square } = this.#session.hint;
    if (square === null) return;
    const { tile, theme } = picture.look;
    const { hint, onMarker } = PALETTES[theme];
    const [x, y] = picture.centreOf(square);
    const points = Array.from({ length: 10 }, (_, corner): Point => {
      const [reach, angle] = [tile * (corner % 2 === 0 ? 0.42 : 0.2), (corner * Math.PI) / 5];
      return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
    });
    const lineWidth = Math.max(1, tile * 0.03);
    paint(this.#context, [{ kind: 'polygon', points, fill: hint, stroke: onMarker, lineWidth }]);
  }

  /** Inside the frame, it shows only through the holes. */
  #drawFall(picture: TablePicture, { square, side }: Fall, height: number): void {
    const context = this.#context;
    const { art, look, rules } = picture;
    const [x] = picture.centreOf(square);
    context.save();
    context.beginPath();
    context.rect(x - look.tile, 0, 2 * look.tile, look.tile);
    for (let hole = square; hole >= 0; hole -= rules.width) {
      context.moveTo(...picture.centreOf(hole));
      context.arc(...picture.centreOf(hole), look.tile * (art.hole ?? 0), 0, 2 * Math.PI);
    }
    context.clip();
    paint(context, art.piece(look, [x, height], side));
    context.restore();
  }

  #drawPointer(picture: TablePicture): void {
    const { game, match, pointer, playback, isPersonsTurn } = this.#session;
    const { art, look } = picture;
    const square = pointer.square;
    if (square === null) return;
    if (isPersonsTurn && !playback.isPlaying) {
      const isLegal = match.refusalOf(game.moveAt(square)) === null;
      this.#context.globalAlpha = art.hole && isLegal ? 1 : GHOST_OPACITY;
      if (art.hole || isLegal)
        paint(this.#context, art.piece(look, picture.waitingPlace(square), match.side));
      this.#context.globalAlpha = 1;
    }
    const corner = picture.centreOf(square).map((middle) => middle - look.tile / 2) as Point;
    if (pointer.isMarked)
      paint(this.#context, cursorShapes({ tile: look.tile, palette: PALETTES[look.theme] }, corner));
  }
}
