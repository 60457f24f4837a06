import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A digest that changes when a file at or under one of `paths` is added, removed, renamed or written.
 * It reads no contents, so large level packs cost nothing.
 * @param {string} root
 * @param {readonly string[]} paths Relative to `root`; they need not exist.
 */
export function fingerprint(root, paths) {
  const files = paths.flatMap((path) => describeFiles(root, path));
  return createHash('sha256').update(files.sort().join('\n')).digest('hex');
}

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(join(root, path)).flatMap((name) => describeFiles(root, join(path, name)));
}
