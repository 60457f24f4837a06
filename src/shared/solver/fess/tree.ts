import { NONE } from '../../base/search-collections';
import { DROPPED, type MoveList, STAY } from '../board/macro-moves';
import type { Memory } from '../budget';
import { type Advice, CHOICES, MAX_ADVISORS } from './guides/guide';

export const POSITION = 0;
export const PARENT = 1;
/** How often advice was ignored on the way here. */
export const WEIGHT = 2;
export const CELL = 3;
/** Its next entry in the agenda. */
export const NEXT_ENTRY = 4;
export const LAST_BOX = 5;
export const DESCENDANTS = 6;
/** 1 if it, or a node above it, was found lost after it had been added. */
export const IS_CUT = 7;
const WIDTH = 8;

/** The nodes of one search, numbered as they are added. */
export class Tree {
  count = 0;
  readonly #memory: Memory;
  #rows = new Int32Array(0);
  /** In pairs: a node's own score, and the best on the way to it. */
  #scores = new Float64Array(0);
  /** By position: one more than the number of its node, or 0. */
  #nodes = new Int32Array(0);

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  get(node: number, column: number): number {
    return this.#rows[node * WIDTH + column];
  }

  set(node: number, column: number, value: number): void {
    this.#rows[node * WIDTH + column] = value;
  }

  scoreOf(node: number): number {
    return this.#scores[node * 2];
  }

  bestScoreTo(node: number): number {
    return node === NONE ? 0 : this.#scores[node * 2 + 1];
  }

  has(position: number): boolean {
    return position < this.#nodes.length && this.#nodes[position] !== 0;
  }

  add(position: number, parent: number, score: number): number {
    const node = this.count;
    this.#rows = this.#memory.fit(this.#rows, (node + 1) * WIDTH);
    this.#scores = this.#memory.fit(this.#scores, (node + 1) * 2);
    this.#nodes = this.#memory.fit(this.#nodes, position + 1);
    this.#nodes[position] = ++this.count;
    this.set(node, POSITION, position);
    this.set(node, PARENT, parent);
    this.#scores[node * 2] = score;
    this.#scores[node * 2 + 1] = Math.max(score, this.bestScoreTo(parent));
    return node;
  }

  /** Marks a node and all that are below it. */
  cut(top: number): void {
    this.set(top, IS_CUT, 1);
    for (let node = top + 1; node < this.count; node++) {
      const parent = this.get(node, PARENT);
      if (parent !== NONE && this.get(parent, IS_CUT)) this.set(node, IS_CUT, 1);
    }
  }

  /** The node with the highest score of those that are not cut, or `NONE`. */
  findBest(): number {
    let best = NONE;
    for (let node = 0; node < this.count; node++) {
      if (!this.get(node, IS_CUT) && (best === NONE || this.scoreOf(node) > this.scoreOf(best))) best = node;
    }
    return best;
  }
}

/** Most nodes never get further than this into their moves, so the others are made again if they are needed. */
const FIRST_BATCH = 12;

export const ADVISED = 1;
/** Tried only if the entry before it proved lost. */
export const FALLBACK = 2;
export const EXITS = 4;
/** Stands for the moves that score no more than it does. */
export const MORE = 8;
/** Follows a node's last entry. */
export const END = 16;

/** The untried moves of all the nodes of a search: for each node a run of entries, the best first. */
export class Agenda {
  readonly #memory: Memory;
  /** In pairs: the box with the flags, and the stance. */
  #entries = new Int32Array(0);
  #scores = new Float64Array(0);
  #count = 0;
  readonly #batch = new Int32Array(FIRST_BATCH + 1);

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  flagsOf(entry: number): number {
    return this.#entries[entry * 2] & 31;
  }

  boxOf(entry: number): number {
    return this.#entries[entry * 2] >> 5;
  }

  stanceOf(entry: number): number {
    return this.#entries[entry * 2 + 1];
  }

  scoreOf(entry: number): number {
    return this.#scores[entry];
  }

  /**
   * Adds the advice and the best of the moves, and returns the first entry. To move `lastBox` again leads only
   * where its last move could have led, so that is left out unless it is advised.
   */
  addFirst(moves: MoveList, advice: Advice, lastBox: number): number {
    const first = this.#reserve(MAX_ADVISORS * CHOICES + FIRST_BATCH + 2);
    this.#addAdvice(moves, advice);
    const batch = this.#batch;
    const { scores } = moves;
    let size = 0;
    let floor = DROPPED;
    for (let move = 1; move < moves.count; move++) {
      const score = scores[move];
      if (score <= floor || moves.boxes[move] === lastBox) continue;
      let slot = size > FIRST_BATCH ? FIRST_BATCH : size++;
      for (; slot > 0 && score > scores[batch[slot - 1]]; slot--) batch[slot] = batch[slot - 1];
      batch[slot] = move;
      if (size > FIRST_BATCH) floor = scores[batch[FIRST_BATCH]];
    }
    for (let slot = 0; slot < size; slot++) this.#add(moves, batch[slot], slot === FIRST_BATCH ? MORE : 0);
    this.#add(moves, STAY, END);
    return first;
  }

  /** Adds the moves that a `MORE` entry stood for. */
  addRest(moves: MoveList, highestScore: number, lastBox: number): number {
    const rest: number[] = [];
    for (let move = 1; move < moves.count; move++) {
      const score = moves.scoreOf(move);
      if (score !== DROPPED && score <= highestScore && moves.boxes[move] !== lastBox) rest.push(move);
    }
    const first = this.#reserve(rest.length + 1);
    for (const move of rest.sort((a, b) => moves.scoreOf(b) - moves.scoreOf(a))) this.#add(moves, move, 0);
    this.#add(moves, STAY, END);
    return first;
  }

  #addAdvice(moves: MoveList, advice: Advice): void {
    const advisors = this.#batch;
    let count = 0;
    const scoreOf = (advisor: number): number => moves.scoreOf(advice.choiceOf(advisor, 0));
    for (let advisor = 0; advisor < MAX_ADVISORS; advisor++) {
      if (advice.choiceOf(advisor, 0) === STAY) continue;
      let slot = count++;
      for (; slot > 0 && scoreOf(advisor) > scoreOf(advisors[slot - 1]); slot--)
        advisors[slot] = advisors[slot - 1];
      advisors[slot] = advisor;
    }
    for (let slot = 0; slot < count; slot++) {
      for (let rank = 0; rank < CHOICES; rank++) {
        const move = advice.choiceOf(advisors[slot], rank);
        if (move !== STAY) this.#add(moves, move, rank === 0 ? ADVISED : ADVISED | FALLBACK);
      }
    }
  }

  #reserve(entries: number): number {
    this.#entries = this.#memory.fit(this.#entries, (this.#count + entries) * 2);
    this.#scores = this.#memory.fit(this.#scores, this.#count + entries);
    return this.#count;
  }

  #add(moves: MoveList, move: number, flags: number): void {
    const entry = this.#count++;
    this.#entries[entry * 2] = (moves.boxOf(move) << 5) | flags | (moves.exits[move] ? EXITS : 0);
    this.#entries[entry * 2 + 1] = moves.stances[move];
    this.#scores[entry] = moves.scoreOf(move);
  }
}
