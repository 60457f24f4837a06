import type { PackSolution } from '../packs/pack';
import { HELPS, type Help, type Maker, UNKNOWN_MAKER } from './credit';

/** What a file says of where a solution or a saved game comes from. */
export interface Signature {
  /** `player` is whoever exported the file. */
  maker: Maker | null;
  help: Help | null;
  /** Our own export wrote it, so it is no guess. */
  isRecorded: boolean;
}

const OPTIMIZER = /(?:\p{L}+ [\d.]+ )?optimi[sz]e[rd]\b[^)\n]*/giu;
const SOLVER = /\b(?:solver|yass|festival|takaken|sokolution|boxsearch|sokosolve|pocosolv)\b(?!.*\bhuman)/i;
const PROGRAM_LINE = /^(?:solver|optimi[sz]er|solved by|author) ?:.*/gim;
const NAME_LINE = /^(?:author|player|solved by|solution by|by|作者|автор) ?[:：] ?(.+)/im;
const NAME_IN_TITLE = /\bby ([^(),:\d]+)/i;
const KIND_OF_RECORD =
  /^(?:(?:best|optimal|reverse|my) )?(?:solution|save ?game|saved game|snapshot|moves|pushes)/i;
/** A few words, each of which could be part of a name. */
const NAME = /^(?:[\p{Lu}\p{Lo}][\p{L}.'’-]* ?){1,3}$/u;
/** How exports from before `Maker:` told of help, at the end of a title. */
const HELP_IN_TITLE: Record<Help, string> = {
  solver: '(with the solver)',
  optimizer: '(with the optimiser)',
  file: '(with a solution from a file)',
  hint: '(with hints)',
};

/** The kind of program that a text names. */
export function programIn(text: string): 'solver' | 'optimizer' | null {
  const rest = text.replace(OPTIMIZER, '');
  return SOLVER.test(rest) ? 'solver' : rest === text ? null : 'optimizer';
}

export function signatureOf({ title, notes = '' }: PackSolution): Signature {
  const recorded = recordedMaker(notes);
  if (recorded) {
    const word = /^Help: (.*)/m.exec(notes)?.[1];
    return { maker: recorded, help: HELPS.find((help) => help === word) ?? null, isRecorded: true };
  }
  const told = HELPS.find((help) => title.endsWith(HELP_IN_TITLE[help]));
  if (told) return { maker: told === 'solver' ? 'solver' : 'player', help: told, isRecorded: true };
  const help = programIn([title, ...(notes.match(PROGRAM_LINE) ?? [])].join('\n'));
  const name = nameIn(title, notes);
  return { maker: help === 'solver' ? 'solver' : name ? { name } : null, help, isRecorded: false };
}

/** The maker of a solution that the player has not imported. */
export function makerInFile({ maker }: Signature): Maker {
  return maker === null || maker === 'player' ? UNKNOWN_MAKER : maker;
}

/** A title that says more than its kind and its score. */
export function isOwnTitle(title: string): boolean {
  return /\p{L}/u.test(title.replace(KIND_OF_RECORD, '').replace(/moves|pushe?s/gi, ''));
}

function recordedMaker(notes: string): Maker | null {
  const [, word, quoted] =
    /^Maker: (?:(player|solver)|("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*"))$/mu.exec(notes) ?? [];
  return quoted ? { name: JSON.parse(quoted) } : ((word as Maker | undefined) ?? null);
}

function nameIn(title: string, notes: string): string | undefined {
  const told = NAME_LINE.exec(notes)?.[1] ?? NAME_IN_TITLE.exec(title)?.[1];
  if (told && !/^(?:moves|pushes)\b/i.test(told)) return told.trim();
  return !KIND_OF_RECORD.test(title) && NAME.test(title) ? title : undefined;
}
