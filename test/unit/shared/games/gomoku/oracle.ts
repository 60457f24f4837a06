const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Gomoku by counting stones along lines. It shares no code with the computer player. */
export class Oracle {
  readonly squares: (number | null)[];

  constructor(
    readonly size: number,
    moves: readonly number[],
  ) {
    this.squares = Array(size * size).fill(null);
    for (const [turn, square] of moves.entries()) this.squares[square] = turn % 2;
  }

  empties() {
    return [...this.squares.keys()].filter((square) => this.squares[square] === null);
  }

  /** The empty points that touch a stone. */
  nearStones() {
    const { size } = this;
    const steps = [1, size - 1, size, size + 1].flatMap((step) => [step, -step]);
    return this.empties().filter((square) =>
      steps.some((step) => typeof this.squares[square + step] === 'number'),
    );
  }

  /** The points from four steps before a square to four after it, in each direction. */
  #linesThrough(square: number) {
    const { size } = this;
    return DIRECTIONS.map(([dx, dy]) => {
      const line: number[] = [];
      for (let step = -4; step <= 4; step++) {
        const [x, y] = [(square % size) + dx * step, Math.floor(square / size) + dy * step];
        if (x >= 0 && x < size && y >= 0 && y < size) line.push(y * size + x);
      }
      return line;
    });
  }

  /** The gaps in each run of five through a square that lacks just so many of a side's stones. */
  #gaps(side: number, square: number, lacking: number) {
    const found: number[][] = [];
    for (const line of this.#linesThrough(square)) {
      if (line.filter((point) => this.squares[point] === side).length < 5 - lacking) continue;
      for (let start = 0; start + 5 <= line.length; start++) {
        const gaps = line.slice(start, start + 5).filter((point) => this.squares[point] !== side);
        if (gaps.length === lacking && gaps.every((gap) => this.squares[gap] === null)) found.push(gaps);
      }
    }
    return found;
  }

  #allGaps(side: number, lacking: number) {
    const stones = [...this.squares.keys()].filter((square) => this.squares[square] === side);
    return [...new Set(stones.flatMap((stone) => this.#gaps(side, stone, lacking)).flat())];
  }

  after<Answer>(side: number, square: number, ask: () => Answer) {
    this.squares[square] = side;
    const answer = ask();
    this.squares[square] = null;
    return answer;
  }

  fives(side: number) {
    return this.#allGaps(side, 1);
  }

  /** Where a five could be made next, in line with a stone on this square. */
  fivesMadeBy(side: number, square: number) {
    return this.after(side, square, () => [...new Set(this.#gaps(side, square, 1).flat())]);
  }

  fours(side: number) {
    return this.#allGaps(side, 2);
  }

  /** Whether a side that is to move wins by so many fours or fewer. An open three wins by one. */
  hasChain(side: number, length: number): boolean {
    const blocks = this.fives(1 - side);
    if (length === 0 || blocks.length > 1) return false;
    const fours = this.fours(side).filter((four) => blocks.every((block) => block === four));
    return fours.some((four) => {
      const fives = this.fivesMadeBy(side, four);
      const goesOn = () => this.after(1 - side, fives[0], () => this.hasChain(side, length - 1));
      return fives.length > 1 || (length > 1 && this.after(side, four, goesOn));
    });
  }

  /** Whether a stone beside another, which makes no four, can leave the other side no such chain. */
  canStopChains(side: number, length: number) {
    return this.nearStones().some(
      (square) =>
        this.fivesMadeBy(side, square).length === 0 &&
        !this.after(side, square, () => this.hasChain(1 - side, length)),
    );
  }
}
