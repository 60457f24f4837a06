import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { Printout } from '../../shared/graphics/printout';
import { makeSvgFile } from '../../shared/graphics/svg';
import { t } from '../../shared/messages/text';
import type { Layer } from '../canvas/paint';
import { layerWith } from '../canvas/paint';
import { desktop } from '../shell/desktop';
import { confirmDone, passOn } from '../shell/messages';
import type { Action } from '../shell/modes';

/** On paper a drawing is scaled to fit, and should be in greys. In a picture its units are pixels. */
export type Medium = 'paper' | 'picture';
export interface Picture extends Printout {
  /** Adds to a PNG what shapes cannot hold. */
  retouch?(layer: Layer): void;
}

type PrintId = 'print' | 'exportPdf' | 'savePng' | 'saveSvg' | 'copyPng' | 'copySvg';

/** From the command until the system's dialog has closed and the work is done. */
const printing = signal(false);
export const isPrinting: ReadonlySignal<boolean> = printing;

export async function whilePrinting<Value>(work: () => Promise<Value>): Promise<Value> {
  printing.value = true;
  try {
    return await work();
  } finally {
    printing.value = false;
  }
}

/** The commands that put any game's board on a page or into a picture. */
export function printActions(printoutFor: (medium: Medium) => Picture): Record<PrintId, Action> {
  /** Later commands do not wait for a dialog, as they do for a copy. */
  const asking = (medium: Medium, send: (printout: Picture) => Promise<void>): Action => ({
    run() {
      const printout = printoutFor(medium);
      void whilePrinting(() => send(printout));
    },
    isEnabled: () => !isPrinting.value,
  });
  const copying = (format: string, copy: (printout: Picture) => Promise<void>): Action => ({
    async run() {
      const printout = printoutFor('picture');
      await copy(printout);
      confirmDone(t('pictureCopied', { format }));
    },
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
  return makeSvgFile(drawing, t('pictureTitle', { heading, detail }));
}

async function makePng({ drawing, retouch }: Picture): Promise<Uint8Array> {
  const layer = layerWith(drawing);
  retouch?.(layer);
  return new Uint8Array(await (await layer.canvas.convertToBlob()).arrayBuffer());
}
