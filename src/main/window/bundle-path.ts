import path from 'node:path';

/** The file of the bundle that a URL's path names, or null if it leads anywhere else. */
export function fileInBundle(bundle: string, urlPath: string, paths = path): string | null {
  let decoded: string;
  try {
    decoded = decodeURIComponent(urlPath);
  } catch {
    return null;
  }
  const file = paths.join(bundle, decoded);
  return file.startsWith(bundle + paths.sep) ? file : null;
}
