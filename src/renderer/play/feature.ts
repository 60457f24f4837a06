import type { LucideIcon } from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import type { CommandId } from '../../shared/app/commands';
import type { PanelTab } from '../../shared/app/preferences';
import type { Point, Shape } from '../../shared/graphics/drawing';
import type { Look } from '../../shared/sokoban/picture/pieces';
import type { Actions } from '../shell/modes';
import type { MenuItem } from '../shell/popup-menu';
import type { PlaySession } from './session';

/** What an overlay draws with. Squares are those of the game's level, whichever way the view is turned. */
export interface OverlayCanvas {
  look: Look;
  cornerAt(square: number): Point;
  /** The squares in view that are marked in this part of the level. */
  inView(part: 'floor' | 'boxes'): number[];
}

export type Overlay = (canvas: OverlayCanvas) => Shape[];

/** A mode, or a changed view, as it shows on the board. */
export interface Chip {
  icon: LucideIcon;
  text: string;
  /** What its button is called. */
  ending: string;
  end(): void;
  /** It stands for the player's own work, which Reset View leaves alone. */
  isWork?: boolean;
}

export interface SessionProps {
  session: PlaySession;
}

/** The ways in which a part of a session shows in the window. */
export interface PlayFeature {
  actions?(session: PlaySession): Actions;
  /** While its `Cover` is on show: these hold over the actions of every feature. */
  coverActions?(session: PlaySession): Actions | null;
  /** What Esc does. False if there was nothing to stop. */
  stop?(session: PlaySession): boolean;
  chips?(session: PlaySession): (Chip | false)[];
  /** What a right-click on a square offers. */
  squareMenu?(session: PlaySession, square: number): (MenuItem | false)[];
  banner?(session: PlaySession): JSX.Element | null;
  /** What the status line says while it has no news. */
  statusHint?(session: PlaySession): string | null;
  /**
   * Drawn over the pieces. A change of any signal that this reads draws the whole board again, so the game is
   * read only within the overlay itself.
   */
  overlay?(session: PlaySession): Overlay | null;
  /** What takes the board's place for a while. */
  Cover?: FunctionComponent<SessionProps>;
  ToolbarButton?: FunctionComponent<{ session: PlaySession | null }>;
  tab?: {
    id: PanelTab;
    /** The command that shows it, names it, and decides whether it is offered. */
    command: CommandId;
    show(): void;
    Content: FunctionComponent<SessionProps>;
  };
}
