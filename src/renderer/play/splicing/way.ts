/** A line to put in place of the one in play. It has yet to be replayed. */
export interface Way {
  lurd: string;
  /** Where the player is to stand in it. */
  at: number;
  movesSaved: number;
  /** The moves of each solution or line that it is made of, whose credits make its own. */
  parts: string[];
}

export interface Finding {
  text: string;
  /** Null where there is nothing to gain. */
  way: (() => Way | null) | null;
  /** It takes moves that are not the player's own. */
  isHelp?: boolean;
}

/** The line `whole`, with a shorter opening in place of the moves that are played. All that follows stays. */
export function withOpening(opening: string, played: string, whole: string, parts: string[]): Way {
  const lurd = opening + whole.slice(played.length);
  return { lurd, at: opening.length, movesSaved: played.length - opening.length, parts };
}
