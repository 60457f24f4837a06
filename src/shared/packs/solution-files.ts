import { fail, ok, type Result } from '../base/result';
import { type Level, parseLevel } from '../sokoban/level';
import { expandMoves } from '../sokoban/move-string';
import { ORIENTATIONS, orientMoves } from '../sokoban/orientation';
import { replay, solutionOf } from '../sokoban/scores';
import { stemOf, withoutExtension } from './file-names';
import { type PackLevel, type Records, recordsFrom } from './pack';
import type { Reading } from './reading';
import { isMovesLine, splitLines } from './text/lines';
import { type RecordCheck, readRecords, recordCheckFor } from './text/move-records';

/** Moves are blocked within so many on nearly every level but their own. */
const OPENING = 24;
const NUMBERED = /[ _.#-]*(?:level)?[ _.#-]*(\d+)$/i;

/** In lower case, the paths of the pack that a file of solutions may be for: `easy_12.sol` goes with `easy.sok` too. */
export function packNamesFor(solutionFile: string): string[] {
  const name = withoutExtension(solutionFile).toLowerCase();
  return [name, name.replace(NUMBERED, '')];
}

/** Both `10.sol` and `10.xsb.sol` go with `10.xsb`, and with `10.xsb.gz`. */
export function namesOfPack(file: string): string[] {
  return [withoutExtension(file), file.replace(/\.gz$/i, ''), file].map((name) => name.toLowerCase());
}

/** Finds the levels that moves without a board are for, by playing them, also turned and mirrored. */
export class SolutionMatcher {
  readonly #entries: readonly PackLevel[];
  readonly #levels = new Map<PackLevel, Result<Level>>();

  constructor(entries: readonly PackLevel[]) {
    this.#entries = entries;
  }

  /** The records in a file such as `easy.sol`, by level. Those that fit none are warned of. */
  read(name: string, text: string, reading: Reading): Map<PackLevel, Records> {
    const named = this.#entries[Number(NUMBERED.exec(stemOf(name))?.[1]) - 1];
    const [only, second] = this.#entries;
    const checkOnly = only && !second ? recordCheckFor(only.problem ? [] : only.board, reading) : null;
    const lines = [...splitLines(text)];
    const checked = new Map<string, ReturnType<RecordCheck>>();
    const owners = new Map<string, PackLevel>();
    const check: RecordCheck = (moves) => {
      const asWritten = checkOnly?.(moves);
      const found = asWritten?.ok && asWritten.value.solved ? null : this.#find(moves, named);
      if (!found) return asWritten ?? fail({ code: 'movesFitNoLevel' });
      owners.set(found.lurd, found.entry);
      return ok({ lurd: found.lurd, solved: true, made: found.lurd.length, isCasedAsMoves: true });
    };
    const remembering: RecordCheck = (moves) => {
      const result = checked.get(moves) ?? check(moves);
      checked.set(moves, result);
      return result;
    };
    // Moves on the lines under each other are one record, wrapped, unless each line is a solution.
    const solves = (line: string): boolean => {
      const result = remembering(line);
      return result.ok && result.value.solved;
    };
    const isList = lines.some(isMovesLine) && lines.filter(isMovesLine).every(solves);
    const parted = isList ? lines.flatMap((line) => (isMovesLine(line) ? [line, ''] : line)) : lines;
    const { solutions, savedGames = [] } = readRecords(parted, 1, remembering, reading).records;

    const byLevel = new Map<PackLevel, Records>(
      only && savedGames.length > 0 ? [[only, recordsFrom([], savedGames)]] : [],
    );
    for (const solution of solutions) {
      const entry = owners.get(solution.lurd) ?? (only as PackLevel);
      byLevel.set(entry, byLevel.get(entry) ?? { solutions: [] });
      byLevel.get(entry)?.solutions.push(solution);
    }
    return byLevel;
  }

  #find(moves: string, likeliest: PackLevel | undefined): { entry: PackLevel; lurd: string } | null {
    const expanded = expandMoves(moves.replace(/[\s*]+/g, ''));
    if (!expanded.ok || expanded.value.strayCount > 0) return null;
    const entries = likeliest ? [likeliest, ...this.#entries] : this.#entries;
    for (const orientation of ORIENTATIONS) {
      const letters = orientMoves(orientation, expanded.value.letters);
      for (const entry of entries) {
        const level = this.#levels.get(entry) ?? parseLevel(entry.problem ? [] : entry.board);
        this.#levels.set(entry, level);
        const fits = level.ok && !replay(level.value, letters.slice(0, OPENING)).blockedAt;
        const lurd = fits && solutionOf(level.value, letters);
        if (lurd) return { entry, lurd };
      }
    }
    return null;
  }
}
