import type { Sound } from '../../sound';
import type { BoardGame } from '../two-player/art';
import { CONNECT_FOUR_ART } from './picture';
import { CONNECT_FOUR } from './rules';

const { width, height } = CONNECT_FOUR;

function clack(pitch: number): Sound {
  return [
    { at: 0, length: 0.16, pitch, endPitch: pitch * 0.7, volume: 0.08, wave: 'triangle' },
    { at: 0.16, length: 0.04, pitch: pitch * 4, volume: 0.15, wave: 'noise' },
  ];
}

export const GAME: BoardGame = {
  name: 'connectFour',
  title: 'Connect Four',
  sides: ['Red', 'Blue'],
  paperKey: 'red is dark',
  help: 'Take turns to drop a disc into a column. Four in a row wins: across, down or diagonally. Click a column, type its number, or choose it with the arrow keys and press Enter.',
  sizes: [width],
  rulesFor: () => CONNECT_FOUR,
  moveAt: (square) => square % width,
  moveForKey: (key) => (/^[1-9]$/.test(key) ? Number(key) - 1 : null),
  squareName: (_rules, square) =>
    `column ${(square % width) + 1}, row ${height - Math.floor(square / width)}`,
  moveSounds: [clack(520), clack(390)],
  art: CONNECT_FOUR_ART,
};
