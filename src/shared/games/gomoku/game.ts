import type { Sound } from '../../sound';
import type { BoardGame } from '../two-player/art';
import { GOMOKU_ART } from './picture';
import { gomokuRules } from './rules';

const click = (pitch: number): Sound => [{ at: 0, length: 0.05, pitch, volume: 0.25, wave: 'noise' }];

export const GAME: BoardGame = {
  name: 'gomoku',
  title: 'Gomoku',
  sides: ['Black', 'White'],
  help: 'Take turns to put a stone where two lines cross; black begins. Five or more in a row wins: across, down or diagonally. Click a crossing, or go to it with the arrow keys and press Enter.',
  sizes: [20, 15],
  rulesFor: gomokuRules,
  moveAt: (square) => square,
  squareName: (rules, square) => rules.spell([square]),
  moveSounds: [click(1300), click(1900)],
  art: GOMOKU_ART,
};
