import { basename } from 'node:path';
import { BrowserWindow, type WebContents } from 'electron';
import type { Report } from '../shared/bridge';
import { isLandscape, makePrintPage, type Printout } from '../shared/printout';
import { fail, ok } from '../shared/result';
import { askWhereToSave } from './file-dialogs';
import { causeOf } from './file-errors';
import { fileNameFor } from './file-names';
import { withPrintPage } from './pages';
import { replaceFile } from './replace-file';
import { settings } from './settings';

export async function print(window: BrowserWindow, printout: Printout): Promise<Report> {
  const printers = await window.webContents.getPrintersAsync();
  if (printers.length === 0) return cannotPrint('no printer was found');
  const options = { landscape: isLandscape(printout), pageSize: settings().paper };
  return withPage(
    window,
    printout,
    (page) =>
      new Promise((resolve) => {
        page.print(options, (success, reason) => {
          if (success) resolve(ok('Sent to the printer'));
          else resolve(/cancel/i.test(reason) ? ok(null) : cannotPrint(reason));
        });
      }),
  );
}

function cannotPrint(cause: string): Report {
  return fail(`Could not print: ${cause}. You can save the page as a PDF instead.`);
}

export async function exportPdf(window: BrowserWindow, printout: Printout): Promise<Report> {
  const filters = [{ name: 'PDF', extensions: ['pdf'] }];
  const filePath = await askWhereToSave(window, 'Export PDF', fileNameFor(printout.heading, 'pdf'), filters);
  if (!filePath) return ok(null);
  const options = { landscape: isLandscape(printout), pageSize: settings().paper };
  try {
    await replaceFile(filePath, await withPage(window, printout, (page) => page.printToPDF(options)));
    return ok(`Saved ${basename(filePath)}`);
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
