/** A run of items in a list. Its lengths are in rem. */
export interface Run {
  count: number;
  rowHeight: number;
  /** With it there are as many columns as fit. */
  minItemWidth?: number;
  headingHeight?: number;
}

export interface PlacedRun {
  /** Among the runs. */
  number: number;
  /** The index of its first item, and the one after its last. */
  start: number;
  end: number;
  columns: number;
  rowHeight: number;
  top: number;
  /** Of its first row, which is under its heading. */
  rowsTop: number;
  bottom: number;
}

export function columnsIn(width: number, minItemWidth: number | undefined): number {
  return minItemWidth ? Math.max(1, Math.floor(width / minItemWidth)) : 1;
}

/** Where the items of a list lie, in rem. They are counted through from run to run, and an empty run takes no room. */
export class ListLayout {
  readonly #runs: PlacedRun[] = [];
  readonly count: number = 0;
  readonly height: number = 0;

  constructor(runs: readonly Run[], width: number) {
    for (const [number, { count, rowHeight, minItemWidth, headingHeight = 0 }] of runs.entries()) {
      if (count === 0) continue;
      const columns = columnsIn(width, minItemWidth);
      const [start, top, rowsTop] = [this.count, this.height, this.height + headingHeight];
      this.count += count;
      this.height = rowsTop + Math.ceil(count / columns) * rowHeight;
      this.#runs.push({
        number,
        start,
        end: this.count,
        columns,
        rowHeight,
        top,
        rowsTop,
        bottom: this.height,
      });
    }
  }

  /** What has to be in view for an item to be: its row, and the heading over a first row. */
  spanOf(index: number): { top: number; bottom: number } {
    const run = this.#runOf(index);
    if (!run) return { top: 0, bottom: 0 };
    const top = topOf(run, index);
    return { top: top === run.rowsTop ? run.top : top, bottom: top + run.rowHeight };
  }

  /** The runs that show between two heights, each with those of its items that do. */
  between(top: number, bottom: number): { run: PlacedRun; items: number[] }[] {
    return this.#runs
      .filter((run) => run.bottom > top && run.top < bottom)
      .map((run) => {
        const { start, columns, rowsTop, rowHeight } = run;
        const first = start + Math.max(0, Math.floor((top - rowsTop) / rowHeight)) * columns;
        const end = Math.min(run.end, start + Math.ceil((bottom - rowsTop) / rowHeight) * columns);
        return {
          run,
          items: Array.from({ length: Math.max(0, end - first) }, (_, offset) => first + offset),
        };
      });
  }

  /** The item so many rows further down, or up, as near the same column as there is one. Past an end, the item there. */
  below(index: number, rows: number): number {
    let run = this.#runOf(index);
    if (!run) return 0;
    const column = (index - run.start) % run.columns;
    let row = Math.floor((index - run.start) / run.columns) + rows;
    while (row < 0 || row >= rowsIn(run)) {
      const next = this.#runOf(row < 0 ? run.start - 1 : run.end);
      if (!next) return row < 0 ? 0 : this.count - 1;
      row += row < 0 ? rowsIn(next) : -rowsIn(run);
      run = next;
    }
    return Math.min(run.end - 1, run.start + row * run.columns + Math.min(column, run.columns - 1));
  }

  /** How many rows like an item's fit into a height. One at least. */
  rowsWithin(height: number, index: number): number {
    return Math.max(1, Math.floor(height / (this.#runOf(index)?.rowHeight ?? height)));
  }

  #runOf(index: number): PlacedRun | undefined {
    return this.#runs.find(({ start, end }) => index >= start && index < end);
  }
}

export function topOf({ start, columns, rowsTop, rowHeight }: PlacedRun, index: number): number {
  return rowsTop + Math.floor((index - start) / columns) * rowHeight;
}

function rowsIn({ start, end, columns }: PlacedRun): number {
  return Math.ceil((end - start) / columns);
}
