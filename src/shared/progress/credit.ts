/** Where moves can come from other than the player, the greatest help first. `file` is anyone else's moves. */
export const HELPS = ['solver', 'file', 'optimizer', 'hint'] as const;
export type Help = (typeof HELPS)[number];

/** Another person's name is empty if it is not known. */
export type Maker = 'player' | 'solver' | { name: string };
export const UNKNOWN_MAKER: Maker = { name: '' };

/** Who made a solution, and what help went into it. */
export interface Credit {
  maker: Maker;
  help: Help | null;
  /** When the player set these by hand, which outweighs whatever arrives from elsewhere. */
  correctedAt?: number;
}

export function isOwn({ maker }: Credit): boolean {
  return maker === 'player';
}

export function helpIn(origins: ReadonlySet<string | null>): Help | null {
  return HELPS.find((help) => origins.has(help)) ?? null;
}

export function greaterHelp(one: Help | null, other: Help | null): Help | null {
  return helpIn(new Set([one, other]));
}

/** For a move that has come about in two ways. */
export function lesserOrigin(one: string | null, other: string | null): string | null {
  if (one === null || other === null) return null;
  return one === other || helpIn(new Set([one, other])) === one ? other : one;
}

/** How the moves of such a solution are marked in the history, when they are replayed or pasted. */
export function originOf({ maker, help }: Credit): Help | null {
  return maker === 'player' ? help : maker === 'solver' ? 'solver' : 'file';
}

/** A line belongs to whoever finished it. */
export function creditOfLine(origins: ReadonlySet<string | null>, lastOrigin: string | null): Credit {
  if (lastOrigin === 'file') return { maker: UNKNOWN_MAKER, help: null };
  return { maker: lastOrigin === 'solver' ? 'solver' : 'player', help: helpIn(origins) };
}

/**
 * Of a line that is spliced from others. It has all the help that they had, and another's part is help too. Splicing
 * never solves a level, so with another's part it is the player's only if `isSolved` already.
 */
export function creditOfParts(parts: readonly Credit[], isSolved: boolean): Credit {
  const help = helpIn(new Set(parts.map(originOf)));
  const other = parts.findLast((part) => !isOwn(part));
  if (!other || (isSolved && parts.some(isOwn))) return { maker: 'player', help };
  const isOneMaker = parts.every(({ maker }) => JSON.stringify(maker) === JSON.stringify(other.maker));
  return { maker: other.maker, help: isOneMaker ? helpIn(new Set(parts.map((part) => part.help))) : help };
}

/** Negative if `a` is the stronger claim to the same moves. The order is total, so that merging has one result. */
export function compareCredits(a: Credit, b: Credit): number {
  const [nameA, nameB] = [nameOf(a.maker), nameOf(b.maker)];
  const lack = ({ help }: Credit): number => (help ? HELPS.indexOf(help) : HELPS.length);
  return (
    (b.correctedAt ?? 0) - (a.correctedAt ?? 0) ||
    rankOf(a.maker) - rankOf(b.maker) ||
    Number(nameA > nameB) - Number(nameA < nameB) ||
    lack(b) - lack(a)
  );
}

function nameOf(maker: Maker): string {
  return typeof maker === 'object' ? maker.name : '';
}

function rankOf(maker: Maker): number {
  if (typeof maker === 'object') return maker.name ? 1 : 3;
  return maker === 'player' ? 0 : 2;
}

export function withCredit<Credited extends Credit>(credited: Credited, credit: Credit): Credited {
  const { maker, help, correctedAt } = credit;
  const result = { ...credited, maker, help, correctedAt };
  if (correctedAt === undefined) delete result.correctedAt;
  return result;
}
