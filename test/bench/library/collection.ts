import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Random, seededRandom } from '../../support/random-levels';

const LEVELS_IN_A_FILE = 100;
/** One level in so many has a solution. */
const SOLVED_EVERY = 5;
const FILES_IN_A_FOLDER = 50;
const WALK = 400;
const WORDS = 'amber bridge cellar dock élan ferry garden harbour island jetty kiln lantern'.split(' ');

/** A room with boxes, whose goals are wherever a random walk leaves them. So the walk is a solution. */
function solvedLevel(random: Random) {
  const [width, height] = [10 + random(10), 8 + random(6)];
  const squares = Array.from({ length: width * height }, (_, square) => square);
  const isEdge = (square: number) =>
    square < width || square >= width * (height - 1) || (square + 1) % width < 2;
  const walls = new Set(squares.filter((square) => isEdge(square) || random(8) === 0));
  const [start, ...firstBoxes] = squares
    .filter((square) => !walls.has(square))
    .map((square) => [random(1000), square])
    .sort(([a], [b]) => a - b)
    .slice(0, 7 + random(8))
    .map(([, square]) => square);
  const boxes = new Set(firstBoxes);
  let [player, lurd] = [start, ''];
  for (let step = 0; step < WALK; step++) {
    const direction = random(4);
    const offset = [-1, -width, 1, width][direction];
    const [next, beyond] = [player + offset, player + 2 * offset];
    if (walls.has(next) || (boxes.has(next) && (walls.has(beyond) || boxes.has(beyond)))) continue;
    const isPush = boxes.delete(next);
    if (isPush) boxes.add(beyond);
    lurd += (isPush ? 'LURD' : 'lurd')[direction];
    player = next;
  }
  if (firstBoxes.every((box) => boxes.has(box))) return solvedLevel(random);
  const letterAt = (square: number) =>
    walls.has(square)
      ? '#'
      : (square === start ? '@+' : firstBoxes.includes(square) ? '$*' : ' .')[Number(boxes.has(square))];
  const rows = squares
    .map(letterAt)
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
  return { board: rows.join('\n'), lurd: lurd.replace(/[lurd]+$/, '') };
}

/** Writes packs of different puzzles into sub-folders of `folder`, the same ones every time. */
export function writeCollection(folder: string, files: number) {
  const random = seededRandom(1);
  const words = (count: number) => Array.from({ length: count }, () => WORDS[random(WORDS.length)]).join(' ');
  for (let file = 0; file < files; file++) {
    const levels = Array.from({ length: LEVELS_IN_A_FILE }, (_, level) => {
      const { board, lurd } = solvedLevel(random);
      const solution = level % SOLVED_EVERY === 0 ? `\nSolution\n${lurd}\n` : '';
      return `${board}\nTitle: ${words(2)}\nComment: ${words(5)}\n${solution}`;
    });
    const shelf = join(folder, `shelf ${Math.floor(file / FILES_IN_A_FOLDER) + 1}`);
    mkdirSync(shelf, { recursive: true });
    writeFileSync(
      join(shelf, `${file + 1}.sok`),
      [`Collection: Volume ${file + 1}\nAuthor: ${words(1)}\n`, ...levels].join('\n'),
    );
  }
  return folder;
}
