import { MoveTree, type Run } from '../../history/move-tree';
import { restoreTree, type StoredHistory, storeRuns } from '../../history/stored';
import type { PackLevel, SavedGame } from '../../packs/pack';
import { lurdOf, type Step, stepsOf } from '../../sokoban/direction';
import { Game } from '../../sokoban/game';
import { puzzleOf } from '../../sokoban/identity';
import type { Level } from '../../sokoban/level';
import { joinLines } from '../../sokoban/lines/visits';
import type { Maker } from '../credit';
import { type Bookmark, NO_PROGRESS, type ProgressRecord, type Solution, toRecord } from '../progress';
import { isOwnTitle, signatureOf } from '../signature';
import { ONLY_OFFERED, type ValueOfKey, valuesOf } from './keys';

/** The player's answer to "Whose are these?" */
export interface Claim {
  maker: Maker;
  /** Those that the files name, and whose solutions stay theirs. So does every maker that our export recorded. */
  except: Maker[];
}

export interface ReadProgress {
  record: ProgressRecord;
  /** For each solution whose maker is a guess from its title or notes, that maker. */
  guessedMakers: Maker[];
  savedGames: number;
  /** The titles of records that are called solutions, and leave the level unsolved. */
  unfinished: string[];
}

type Line = { lurd: string } & ValueOfKey<'Line'>;

/** Most levels hold none, and need not be worked out. */
export function mayHoldProgress({ solutions, savedGames, notes }: PackLevel): boolean {
  return solutions.length > 0 || savedGames !== undefined || /^My (?:note|progress): /m.test(notes);
}

/** What a level of any pack holds, as progress. Of anyone but the player, only the solutions are taken. */
export function readProgress(entry: PackLevel, level: Level, claim: Claim, now: number): ReadProgress {
  const solutions: Solution[] = [];
  const bookmarks: Bookmark[] = [];
  const [lines, reverseLines]: [Line[], Line[]] = [[], []];
  const read = { guessedMakers: [] as Maker[], savedGames: 0, unfinished: [] as string[] };

  const records: SavedGame[] = [...entry.solutions, ...(entry.savedGames ?? [])];
  for (const [index, moves] of records.entries()) {
    const { title, notes = '', redo = '', isReverse = false } = moves;
    const lurd = moves.lurd + redo;
    const { maker: named, help, isRecorded } = signatureOf(moves);
    const staysTheirs = isRecorded ? named !== 'player' : claim.except.some((other) => isSame(other, named));
    const maker = (staysTheirs && named) || claim.maker;
    const [[line], [bookmark]] = [valuesOf('Line', notes), valuesOf('Bookmark', notes)];
    if (line) (isReverse ? reverseLines : lines).push({ ...line, lurd });
    if (bookmark !== undefined && !isReverse) bookmarks.push({ lurd, name: bookmark });
    const isSolved = index < entry.solutions.length;
    if ((line || bookmark !== undefined) && !isSolved) read.savedGames++;
    if (notes.split('\n').includes(ONLY_OFFERED) || (!isRecorded && (line || bookmark !== undefined)))
      continue;

    const isCalledSolution = /solution/i.test(title);
    const solution = isSolved ? lurd : isReverse && isCalledSolution && playedForwards(level, lurd);
    const name = isOwnTitle(title) && !isSame(named, { name: title }) ? title : null;
    if (solution) {
      const [called = null] = valuesOf('Called', notes);
      const [foundAt] = valuesOf('Found', notes);
      const told =
        foundAt === undefined ? { name, foundAt: dateIn(notes) ?? now } : { name: called, foundAt };
      solutions.push({ lurd: solution, ...told, maker, help });
      if (named && !isRecorded) read.guessedMakers.push(named);
    } else if (isCalledSolution) read.unfinished.push(title);
    else if (maker === 'player') {
      const game = { lurd, name: name ?? undefined, used: ++read.savedGames, made: moves.lurd.length };
      (isReverse ? reverseLines : lines).push(game);
    }
  }

  const puzzle = puzzleOf(level);
  if (claim.maker !== 'player')
    return { ...read, savedGames: 0, record: toRecord({ ...NO_PROGRESS, solutions }, puzzle) };
  const [{ startBookmark, ...rest } = {}] = valuesOf('My progress', entry.notes);
  if (startBookmark !== undefined) bookmarks.push({ lurd: '', name: startBookmark });
  const progress = {
    ...NO_PROGRESS,
    solutions,
    bookmarks,
    history: historyOf(lines),
    reverseHistory: historyOf(reverseLines),
    note: valuesOf('My note', entry.notes).join('\n'),
  };
  return { ...read, record: { ...toRecord(progress, puzzle), ...rest } };
}

function isSame(one: Maker | null, other: Maker | null): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function dateIn(notes: string): number | null {
  const time = Date.parse(/^Date: (\d{4}-\d\d-\d\d[ \d:]*)$/m.exec(notes)?.[1] ?? '');
  return time > 0 ? time : null;
}

/** The solution that a reverse line is, if it pulls every box back to where it starts. */
function playedForwards(level: Level, lurd: string): string | null {
  const history = historyOf([{ lurd, used: 0 }]);
  return joinLines(new Game(level), new Game(level, { isReverse: true, history }));
}

function historyOf(lines: readonly Line[]): StoredHistory {
  const tree = new MoveTree<Step>();
  const made = new Map<Run<Step>, number>();
  for (const { lurd, name = null, used, origins = [], ...line } of lines) {
    const stored = { parent: null, start: 0, moves: lurd, beginsAction: [], origins, lastUsed: used, name };
    const run = tree.addLine(restoreTree([stored], stepsOf).runs[0] as Run<Step>);
    Object.assign(run, { name: name ?? run.name, lastUsed: Math.max(used, run.lastUsed) });
    made.set(run, Math.min(line.made ?? lurd.length, lurd.length));
  }
  return { runs: storeRuns(tree.runs, lurdOf), depth: (tree.lastUsed && made.get(tree.lastUsed)) ?? 0 };
}
