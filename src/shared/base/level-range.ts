import type { Value } from '../messages/message';
import { fail, ok, type Result } from './result';
import { quote } from './words';

/** The numbers that a text such as `1-20, 25` names, each once and in the order given. `field` is where it was typed. */
export function parseLevelRange(text: string, levelCount: number, field: Value): Result<number[]> {
  const numbers = new Set<number>();
  for (const part of text.split(',')) {
    const [, from, to = from] = /^(\d+)(?: ?- ?(\d+))?$/.exec(part.trim()) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first <= last)) return fail({ code: 'badRange', field, text: quote(text) });
    if (first < 1 || last > levelCount)
      return fail({ code: 'noSuchLevel', level: first < 1 ? from : to, levels: levelCount });
    for (let number = first; number <= last; number++) numbers.add(number);
  }
  return ok([...numbers]);
}

export function makeLevelRange(numbers: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}
