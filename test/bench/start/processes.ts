import { readdirSync, readFileSync } from 'node:fs';

function read(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has ended.
    return '';
  }
}

function familyOf(root: number) {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), Number(/PPid:\s+(\d+)/.exec(read(`/proc/${pid}/status`))?.[1])]);
  const family = [root];
  for (const member of family)
    family.push(...parents.filter(([, parent]) => parent === member).map(([pid]) => pid));
  return family;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/**
 * In MB, over a process and all its descendants. `Pss` shares out the pages that they have in common, and `Rss` counts
 * them for each. `Pss_Anon` leaves out those of files, such as the program's code.
 */
export function memoryOf(root: number, kind: 'Pss' | 'Pss_Anon' | 'Rss') {
  const pattern = new RegExp(`^${kind}:\\s+(\\d+)`, 'm');
  return (
    sum(familyOf(root).map((pid) => Number(pattern.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0))) / 1024
  );
}

/** In milliseconds, over the same processes. */
export function processorTimeOf(root: number) {
  const ticks = familyOf(root).flatMap(
    (pid) => read(`/proc/${pid}/stat`).split(') ')[1]?.split(' ').slice(11, 13) ?? [],
  );
  return 10 * sum(ticks.map(Number));
}
