import { type Command, InvalidArgumentError, Option } from 'commander';
import { count, figure, PRODUCT_NAME } from '../../shared/base/words';
import { generateLevel } from '../../shared/generator/generate';
import {
  DIFFICULTIES,
  type Difficulty,
  type GeneratorOptions,
  problemWith,
  RANGES,
} from '../../shared/generator/options';
import { textOf } from '../../shared/messages/text';
import type { Pack, PackLevel } from '../../shared/packs/pack';
import { puzzleOf } from '../../shared/sokoban/identity';
import { parseLevel } from '../../shared/sokoban/level';
import { formatFor } from '../files/pack-files';
import { orStop } from './input';
import { BadInput, checkFolderOf, ProgressBar, print } from './output';
import { writeOut } from './pack-output';

interface Options {
  count: number;
  boxes: number;
  size: { width: number; height: number };
  seed: number;
  difficulty: Difficulty;
  json?: boolean;
}

const MOST_LEVELS = 10_000;
/** So many seeds in a row without a new level mean that the size has no more to give. */
const MOST_MISSES = 50;

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('write a pack of new levels, the same for the same arguments')
    .argument('<out>', 'the file to write or replace; its extension chooses the format')
    .option('--count <number>', 'how many levels', parseWhole, 1)
    .option('--boxes <number>', 'the boxes in each', parseWhole, 3)
    .addOption(
      new Option('--size <WxH>', 'the largest size, with the outer walls')
        .default({ width: 9, height: 8 }, '9x8')
        .argParser(parseSize),
    )
    .option('--seed <number>', 'of the first level; the others take the numbers after it', parseWhole, 1)
    .addOption(
      new Option('--difficulty <name>', 'how long the solutions are').choices(DIFFICULTIES).default('medium'),
    )
    .option('--json', 'print JSON')
    .action(generate);
}

function parseWhole(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It takes a whole number.');
}

function parseSize(text: string): Options['size'] {
  const [, width, height] = /^(\d+) ?[x×] ?(\d+)$/i.exec(text) ?? [];
  if (width && height) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError('It takes a width and a height, such as 9x8.');
}

async function generate(
  file: string,
  { count: wanted, size, boxes, difficulty, seed, json }: Options,
): Promise<void> {
  const options = { ...size, boxes, difficulty, seed };
  if (wanted < 1 || wanted > MOST_LEVELS)
    throw new BadInput(`the count has to be from 1 to ${figure(MOST_LEVELS)}`);
  const problem = problemWith(options);
  if (problem) throw new BadInput(textOf(problem));
  const { holdsSolutions } = orStop(formatFor(file), `could not write ${file}`);
  await checkFolderOf(file);
  const levels = makeLevels(options, wanted).map((level) =>
    holdsSolutions ? level : { ...level, solutions: [] },
  );
  const pack: Pack = {
    title: `Generated: ${size.width} x ${size.height}, ${count(boxes, 'box', 'boxes')}, ${difficulty}`,
    author: PRODUCT_NAME,
    email: null,
    url: null,
    notes: '',
    levels,
    warnings: [],
  };
  await writeOut(file, pack);
  await print(
    json
      ? JSON.stringify({ file, levels: levels.length })
      : `Wrote ${count(levels.length, 'level')} to ${file}.`,
  );
}

/** One from each seed in turn, passing over a seed that repeats a level. */
function makeLevels(options: GeneratorOptions, wanted: number): PackLevel[] {
  const levels = new Map<string, PackLevel>();
  let part = 0;
  const bar = new ProgressBar(() => ({
    share: (levels.size + part) / wanted,
    text: `level ${figure(levels.size + 1)} of ${figure(wanted)}`,
  }));
  try {
    for (
      let { seed } = options, misses = 0;
      levels.size < wanted;
      seed = seed < RANGES.seed.most ? seed + 1 : 0
    ) {
      if (misses++ === MOST_MISSES)
        throw new BadInput(
          `only ${count(levels.size, 'different level')} came of this size; ask for fewer, or for a larger size`,
        );
      const made = generateLevel({ ...options, seed }, (share) => {
        part = share;
        bar.drawIfDue();
      });
      if (!made.ok) continue;
      const { board, lurd } = made.value;
      const puzzle = puzzleOf(orStop(parseLevel(board), `seed ${seed} cannot be played`)).board.join('\n');
      if (levels.has(puzzle)) continue;
      const solutions = [{ title: 'Solution (generator)', lurd }];
      levels.set(puzzle, {
        title: `Seed ${seed}`,
        author: null,
        notes: '',
        board,
        maxMoves: null,
        solutions,
        problem: null,
      });
      misses = 0;
    }
  } finally {
    bar.close();
  }
  return [...levels.values()];
}
