import { statSync } from 'node:fs';

/** Differs once a file has been written again. Null for anything but a file. */
export function stampOf(path: string): string | null {
  try {
    const stats = statSync(path);
    return stats.isFile() ? `${stats.size}@${stats.mtimeMs}` : null;
  } catch {
    return null;
  }
}
