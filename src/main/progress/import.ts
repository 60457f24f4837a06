import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ok } from '../../shared/base/result';
import { quote } from '../../shared/base/words';
import type { Message } from '../../shared/messages/message';
import type { EncodingChoice } from '../../shared/packs/encodings';
import { inNaturalOrder, isHidden, isSolutionFile, withoutBackups } from '../../shared/packs/file-names';
import type { PackLevel, Records } from '../../shared/packs/pack';
import { Reading } from '../../shared/packs/reading';
import { namesOfPack, packNamesFor, SolutionMatcher } from '../../shared/packs/solution-files';
import type { Maker } from '../../shared/progress/credit';
import type { ProgressRecord } from '../../shared/progress/progress';
import { emptyTally, type Tally, withImported } from '../../shared/progress/revisions';
import { type Claim, mayHoldProgress, readProgress } from '../../shared/progress/sok/read';
import { parseLevel } from '../../shared/sokoban/level';
import { decoderFor } from '../files/decode';
import { readNamedBytes, readPack } from '../files/pack-files';
import { mayBePack, readPacksIn, walkFiles, whyNoPack } from '../library/walk';
import { inParallel, type Revision } from './revision';

/** Moves with no pack of their name are tried on the levels beside them, up to about this many. */
const MOST_NEIGHBOURS = 5000;
const REJECTIONS = new Set<Message['code']>([
  'titledMovesLeftOut',
  'movesLeftOut',
  'solutionFileAlone',
  'solutionFileUseless',
]);

type EncodingOf = (path: string) => EncodingChoice | undefined;

/** Takes what files hold of solutions and other progress into the records. Each file is done before the next is read. */
export class Import {
  readonly #revision: Revision;
  readonly #claim: Claim;
  readonly #encodingOf: EncodingOf;
  readonly #tally = emptyTally();
  readonly #makers = new Map<string, [Maker, number]>();
  readonly #now = Date.now();
  #neighbours: Neighbours | null = null;

  constructor(revision: Revision, claim: Claim, encodingOf: EncodingOf) {
    this.#revision = revision;
    this.#claim = claim;
    this.#encodingOf = encodingOf;
  }

  async run(paths: readonly string[], report: (share: number) => void): Promise<Tally> {
    const { files, problems } = await walkFiles(paths);
    for (const { path, cause } of problems) this.#skip(path, cause);
    for (const [index, { path }] of files.entries()) {
      const entries = isSolutionFile(path)
        ? await this.#readSolutionFile(path)
        : await this.#readPacks(path, paths);
      await this.#take(path, entries);
      report((index + 1) / files.length);
    }
    const makers = [...this.#makers.values()].sort((a, b) => b[1] - a[1]);
    return { ...this.#tally, levels: this.#revision.changed.size, makers };
  }

  async #readPacks(path: string, named: readonly string[]): Promise<PackLevel[]> {
    const packs = await readPacksIn(path, {
      encoding: this.#encodingOf(path),
      onWarning: this.#rejecting(path),
      onProblem: (problem) => this.#skip(problem.path, problem.cause),
    });
    if (!packs.ok) this.#skip(path, packs.error);
    else if (packs.value.length === 0 && named.includes(path)) this.#skip(path, await whyNoPack(path));
    return packs.ok ? packs.value.flatMap(({ pack }) => pack.levels) : [];
  }

  async #readSolutionFile(path: string): Promise<PackLevel[]> {
    const file = await readNamedBytes(path).catch(() => null);
    if (!file?.ok) {
      this.#skip(path, file?.error ?? { code: 'pathMissing' });
      return [];
    }
    const { text } = decoderFor(this.#encodingOf(path))(file.value.bytes, 'among');
    if (text.includes('#') && (await hasOwnLevel(path))) return this.#readPacks(path, []);
    if (this.#neighbours?.folder !== dirname(path)) this.#neighbours = new Neighbours(dirname(path));
    const matcher = await this.#neighbours.matcherFor(basename(path));
    const onWarning = this.#rejecting(path);
    const found = Reading.run((reading) => ok(matcher.read(basename(path), text, reading)), { onWarning });
    if (!found.ok) this.#skip(path, found.error);
    else if (found.value.size === 0) onWarning({ code: 'solutionFileUseless' }, null);
    // Such a file is meant to solve the level, unless it says that it is a saved game.
    const isGame = /save ?game|saved game|snapshot/i.test(text);
    const titled = ({ solutions, savedGames = [] }: Records): Records => ({
      solutions,
      savedGames: savedGames.map((game) => (isGame ? game : { ...game, title: 'Solution' })),
    });
    return found.ok
      ? [...found.value].map(([entry, records]) => ({ ...entry, notes: '', ...titled(records) }))
      : [];
  }

  /** A file of solutions that is called useless has mostly had the reason told already. */
  #rejecting(path: string): (warning: Message, file: string | null) => void {
    const told = new Set<string | null>();
    return (reason, file) => {
      if (!REJECTIONS.has(reason.code) || (reason.code === 'solutionFileUseless' && told.has(file))) return;
      told.add(file);
      this.#tally.rejected.push({ path: file ? join(path, file) : path, reason });
    };
  }

  async #take(path: string, entries: readonly PackLevel[]): Promise<void> {
    const tally = this.#tally;
    const byPuzzle = new Map<string, ProgressRecord[]>();
    for (const entry of entries.filter(mayHoldProgress)) {
      const level = parseLevel(entry.problem ? [] : entry.board);
      if (!level.ok) continue;
      const { record, guessedMakers, savedGames, unfinished } = readProgress(
        entry,
        level.value,
        this.#claim,
        this.#now,
      );
      for (const title of unfinished)
        tally.rejected.push({
          path,
          reason: { code: 'importUnfinished', title: quote(title), level: quote(entry.title) },
        });
      for (const maker of guessedMakers) {
        const key = JSON.stringify(maker);
        this.#makers.set(key, [maker, (this.#makers.get(key)?.[1] ?? 0) + 1]);
      }
      tally.savedGames += savedGames;
      const key = record.board.join();
      byPuzzle.set(key, [...(byPuzzle.get(key) ?? []), record]);
    }
    await inParallel(byPuzzle.values(), async (records) => {
      const { board } = records[0] as ProgressRecord;
      const before = await this.#revision.change(board, (record) => records.reduce(withImported, record));
      const known = new Set(before.ok ? before.value.solutions.map(({ lurd }) => lurd) : []);
      for (const { lurd } of records.flatMap(({ solutions }) => solutions)) {
        if (!before.ok)
          tally.rejected.push({ path, reason: { code: 'importNotStored', cause: before.error } });
        else tally[known.has(lurd) ? 'known' : 'added']++;
        known.add(lurd);
      }
    });
  }

  #skip(path: string, cause: Message): void {
    this.#tally.unreadable.push({ path, reason: { code: 'fileLeftOut', cause } });
  }
}

async function hasOwnLevel(solutionFile: string): Promise<boolean> {
  const pack = await readPack(solutionFile);
  return pack.ok && pack.value.levels.some(({ problem }) => !problem);
}

/** The packs in the folder of some solution files. They are read when first needed, and are not themselves imported. */
class Neighbours {
  readonly folder: string;
  readonly #names: Promise<Map<string, string>>;
  /** By file name; the empty name is for all of them. Only the last of one pack is kept. */
  readonly #matchers = new Map<string, SolutionMatcher>();

  constructor(folder: string) {
    this.folder = folder;
    this.#names = readdir(folder)
      .catch(() => [])
      .then((names) => {
        const files = names.filter((name) => !isHidden(name) && mayBePack(name)).map((name) => ({ name }));
        const packs = inNaturalOrder(withoutBackups(files));
        return new Map(packs.flatMap(({ name }) => namesOfPack(name).map((key) => [key, name])));
      });
  }

  async matcherFor(solutionFile: string): Promise<SolutionMatcher> {
    const names = await this.#names;
    const [own = ''] = packNamesFor(solutionFile).flatMap((key) => names.get(key) ?? []);
    const known = this.#matchers.get(own);
    if (known) return known;
    let levels: PackLevel[] = [];
    for (const name of own ? [own] : new Set(names.values())) {
      const packs = await readPacksIn(join(this.folder, name));
      if (packs.ok) levels = levels.concat(packs.value.flatMap(({ pack }) => pack.levels));
      if (!own && levels.length > MOST_NEIGHBOURS) break;
    }
    for (const key of this.#matchers.keys()) if (key) this.#matchers.delete(key);
    const matcher = new SolutionMatcher(levels);
    this.#matchers.set(own, matcher);
    return matcher;
  }
}
