import { textOf } from '../../src/shared/messages/text';
import { stepsOf, vectorOf } from '../../src/shared/sokoban/direction';
import { Game } from '../../src/shared/sokoban/game';
import { parseLevel } from '../../src/shared/sokoban/level';

/** Boards are written on one line: `|` ends a row and `-` is floor. */
export function rows(picture: string) {
  return picture.replaceAll('-', ' ').split('|');
}

export function levelOf(picture: string | readonly string[]) {
  const level = parseLevel(typeof picture === 'string' ? rows(picture) : picture);
  if (!level.ok) throw new Error(textOf(level.error));
  return level.value;
}

export function play(game: Game, moves: string) {
  for (const step of stepsOf(moves)) game.tryMove(...vectorOf(step));
  return game;
}

export function gameOf(picture: string, moves = '', maxMoves: number | null = null) {
  return play(new Game(levelOf(picture), { maxMoves }), moves);
}

export function xmlLevel(title: string, picture: string, attributes = '') {
  const lines = rows(picture).map((row) => `<L>${row}</L>`);
  return `<Level Id="${title}" ${attributes}>\n${lines.join('\n')}\n</Level>`;
}

export function xmlPack(levels: string[], collectionAttributes = '', title = 'Tests') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<SokobanLevels>
<Title>${title}</Title>
<LevelCollection ${collectionAttributes}>
${levels.join('\n')}
</LevelCollection>
</SokobanLevels>`;
}

/** Boxes and goals as the squares of a chessboard, with a margin round them. Easy to begin, and very hard to finish. */
export function chessboard(side: number) {
  const row = (y: number) => Array.from({ length: side }, (_, x) => ((x + y) % 2 ? '$' : '.')).join('');
  const wall = '#'.repeat(side + 4);
  const inside = Array.from({ length: side }, (_, y) => `#-${row(y)}-#`);
  return [wall, `#@${'-'.repeat(side + 1)}#`, ...inside, `#${'-'.repeat(side + 2)}#`, wall].join('|');
}
