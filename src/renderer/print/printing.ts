import { signal } from '@preact/signals';
import { makeSvgFile } from '../../shared/graphics/svg';
import { makePng, type Picture } from '../board/png';
import { desktop } from '../shell/desktop';
import { confirm, passOn } from '../shell/messages';
import type { Action } from '../shell/modes';

/** On paper a drawing is scaled to fit, and should be in greys. In a picture its units are pixels. */
export type Medium = 'paper' | 'picture';
type PrintId = 'print' | 'exportPdf' | 'savePng' | 'saveSvg' | 'copyPng' | 'copySvg';

/** From the command until the system's dialog has closed and the work is done. */
export const isPrinting = signal(false);

export async function whilePrinting<Value>(work: () => Promise<Value>): Promise<Value> {
  isPrinting.value = true;
  try {
    return await work();
  } finally {
    isPrinting.value = false;
  }
}

/** The commands that put any game's board on a page or into a picture. */
export function printActions(
  printoutFor: (medium: Medium) => Picture | null,
  hasBoard: () => boolean = () => true,
): Record<PrintId, Action> {
  /** Later commands do not wait for a dialog, as they do for a copy. */
  const asking = (medium: Medium, send: (printout: Picture) => Promise<void>): Action => ({
    run() {
      const printout = printoutFor(medium);
      if (printout) void whilePrinting(() => send(printout));
    },
    isEnabled: () => hasBoard() && !isPrinting.value,
  });
  const copying = (format: string, copy: (printout: Picture) => Promise<void>): Action => ({
    async run() {
      const printout = printoutFor('picture');
      if (!printout) return;
      await copy(printout);
      confirm(`Copied the board as ${format}`);
    },
    isEnabled: hasBoard,
  });
  return {
    print: asking('paper', async (printout) => passOn(await desktop.print(printout), 'exportPdf')),
    exportPdf: asking('paper', async (printout) => passOn(await desktop.exportPdf(printout))),
    savePng: asking('picture', async (printout) =>
      passOn(await desktop.savePicture(printout.heading, 'png', await makePng(printout))),
    ),
    saveSvg: asking('picture', async (printout) =>
      passOn(await desktop.savePicture(printout.heading, 'svg', new TextEncoder().encode(svgOf(printout)))),
    ),
    copyPng: copying('PNG', async (printout) => desktop.copyPng(await makePng(printout))),
    copySvg: copying('SVG', (printout) => desktop.writeClipboard(svgOf(printout))),
  };
}

function svgOf({ heading, detail, drawing }: Picture): string {
  return makeSvgFile(drawing, `${heading} (${detail})`);
}
