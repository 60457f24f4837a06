import { join } from 'node:path';
import { app, protocol, session } from 'electron';
import { fileInBundle } from './bundle-path';

export const PAGE_URL = 'app://window/index.html';

const BUNDLE = join(app.getAppPath(), 'out', 'renderer');
const BUNDLE_POLICY =
  "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-src 'none'";
const PRINT_POLICY = "default-src 'none'; style-src 'unsafe-inline'";
/** Chromium's code. */
const FILE_NOT_FOUND = -6;

const printPages = new Map<string, string>();

/** Must run before the app is ready. */
export function registerSchemes(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
    { scheme: 'print', privileges: { standard: true, secure: true } },
  ]);
}

export function servePages(): void {
  // Not `protocol.handle`, which would load Node's fetch at every start and stream each file through this thread.
  protocol.registerFileProtocol('app', ({ url }, respond) => {
    const { host, pathname } = new URL(url);
    const path = host === 'window' ? fileInBundle(BUNDLE, pathname) : null;
    respond(
      path ? { path, headers: { 'Content-Security-Policy': BUNDLE_POLICY } } : { error: FILE_NOT_FOUND },
    );
  });
}

/** Serves `html` for as long as `use` runs. A data URL could not hold a large board. */
export async function withPrintPage<Value>(
  html: string,
  use: (url: string) => Promise<Value>,
): Promise<Value> {
  if (!protocol.isProtocolHandled('print')) protocol.handle('print', answerWithPrintPage);
  const url = `print://page/${crypto.randomUUID()}`;
  printPages.set(url, html);
  try {
    return await use(url);
  } finally {
    printPages.delete(url);
  }
}

function answerWithPrintPage({ url }: Request): Response {
  const headers = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': PRINT_POLICY };
  return new Response(printPages.get(url), { headers, status: printPages.has(url) ? 200 : 404 });
}

/** Electron allows all of these unless told otherwise, and the app needs none of them. */
export function lockDown(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
  // With no languages, the spell checker has no dictionary to download.
  session.defaultSession.setSpellCheckerEnabled(false);
  session.defaultSession.setSpellCheckerLanguages([]);
}
