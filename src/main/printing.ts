import { basename, join } from 'node:path';
import { app, BrowserWindow, dialog, type WebContents } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import { isLandscape, makePrintPage, type Printout } from '../shared/printout';
import { fail, ok, type Result } from '../shared/result';
import { causeOf } from './file-errors';
import { fileNameFor } from './file-names';
import { withPrintPage } from './pages';
import { settings } from './settings';

export async function print(
  window: BrowserWindow,
  printout: Printout,
): Promise<Result<'printed' | 'cancelled'>> {
  const printers = await window.webContents.getPrintersAsync();
  if (printers.length === 0) return fail('no printer was found');
  const options = { landscape: isLandscape(printout), pageSize: settings().paper };
  return withPage(
    window,
    printout,
    (page) =>
      new Promise((resolve) => {
        page.print(options, (success, reason) => {
          if (success) resolve(ok('printed'));
          else resolve(/cancel/i.test(reason) ? ok('cancelled') : fail(reason));
        });
      }),
  );
}

export async function exportPdf(window: BrowserWindow, printout: Printout): Promise<Result<string | null>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Export PDF',
    defaultPath: join(
      settings().lastFolder ?? app.getPath('documents'),
      fileNameFor(printout.heading, 'pdf'),
    ),
    filters: [{ name: 'PDF', extensions: ['pdf'] }],
  });
  if (canceled) return ok(null);
  const options = { landscape: isLandscape(printout), pageSize: settings().paper };
  try {
    await writeFileAtomic(filePath, await withPage(window, printout, (page) => page.printToPDF(options)));
    return ok(filePath);
  } catch (error) {
    return fail(`Could not write ${basename(filePath)}: ${causeOf(error)}.`);
  }
}

/** Lays the page out in a hidden window, which is closed afterwards. */
function withPage<Value>(
  parent: BrowserWindow,
  printout: Printout,
  use: (page: WebContents) => Promise<Value>,
): Promise<Value> {
  return withPrintPage(makePrintPage(printout), async (url) => {
    const hidden = new BrowserWindow({
      parent,
      show: false,
      webPreferences: { sandbox: true, javascript: false },
    });
    try {
      await hidden.loadURL(url);
      return await use(hidden.webContents);
    } finally {
      hidden.destroy();
    }
  });
}
