import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const PAGES = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file.replaceAll('\\', '/')}`);

const exists = (path: string) => existsSync(join(ROOT, path));
const findAll = (page: string, pattern: RegExp) =>
  [...readFileSync(join(ROOT, page), 'utf8').matchAll(pattern)].map(([, found]) => found);

function linksIn(page: string) {
  return findAll(page, /\]\((?!\w+:)([^)]+)\)/g).map((link) => {
    const [file, anchor] = link.split('#');
    return { path: file ? posix.join(posix.dirname(page), file) : page, anchor };
  });
}

/** As GitHub makes them from headings. */
function anchorsIn(page: string) {
  return findAll(page, /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.for(['README.md', ...PAGES])('the links and paths in %s lead somewhere', (page) => {
  const isSound = ({ path, anchor }) => exists(path) && (!anchor || anchorsIn(path).includes(anchor));
  expect(linksIn(page).filter((link) => !isSound(link))).toEqual([]);
  const paths = findAll(page, /(?<![\w/.-])((?:src|test|build|docs|levels|\.ci)\/[\w./-]*\w)/g);
  expect(paths.filter((path) => !exists(path))).toEqual([]);
});

test('the README lists every page', () => {
  expect(PAGES).toContain('docs/manual/playing.md');
  expect(linksIn('README.md').map(({ path }) => path)).toEqual(expect.arrayContaining(PAGES));
});
