import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';
import { fileInBundle } from './bundle-path';

const SCHEME = 'app';
export const PAGE_URL = `${SCHEME}://window/index.html`;

const BUNDLE = join(import.meta.dirname, '../renderer');
const BUNDLE_POLICY =
  "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-src 'none'";
const PRINT_POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

const printPages = new Map<string, string>();

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function servePages(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const printPage = printPages.get(url);
    if (printPage) return respond(printPage, '.html', PRINT_POLICY);
    const { host, pathname } = new URL(url);
    const file = host === 'window' ? fileInBundle(BUNDLE, pathname) : null;
    const content = file && (await readFile(file).catch(() => null));
    return file && content
      ? respond(content, extname(file), BUNDLE_POLICY)
      : new Response(null, { status: 404 });
  });
}

/** Serves `html` for as long as `use` runs. A data URL could not hold a large board. */
export async function withPrintPage<Value>(
  html: string,
  use: (url: string) => Promise<Value>,
): Promise<Value> {
  const url = `${SCHEME}://print/${randomUUID()}`;
  printPages.set(url, html);
  try {
    return await use(url);
  } finally {
    printPages.delete(url);
  }
}

function respond(body: string | Buffer, extension: string, policy: string): Response {
  const type = TYPES[extension] ?? 'application/octet-stream';
  return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': policy } });
}
