import type { Drawing } from './drawing';
import { escapeMarkup } from './markup';
import { makeSvg } from './svg';

/** One page: a line of text above a picture. */
export interface Printout {
  /** Shortened if it does not fit the line. */
  heading: string;
  /** At the right end of the line, always whole. */
  detail: string;
  drawing: Drawing;
}

export function isLandscape({ drawing }: Printout): boolean {
  return drawing.width > drawing.height;
}

/** The column is exactly as high as the page and the picture takes what is left, so any paper gives one page. */
const STYLE = `
html, body { height: 100%; margin: 0; overflow: hidden }
body { display: flex; flex-direction: column; gap: 6mm; font: 12pt system-ui, sans-serif }
header { display: flex; gap: 8mm; padding-bottom: 2mm; border-bottom: 0.5pt solid; white-space: nowrap }
b { flex: 1; overflow: hidden; text-overflow: ellipsis }
svg { flex: 1; min-height: 0; width: 100% }`;

export function makePrintPage(printout: Printout): string {
  const { heading, detail, drawing } = printout;
  // Some print dialogs ignore the orientation that they are given, but not the page's own.
  const page = `@page { size: ${isLandscape(printout) ? 'landscape' : 'portrait'}; margin: 12mm }`;
  const title = escapeMarkup(heading);
  const header = `<header><b>${title}</b><span>${escapeMarkup(detail)}</span></header>`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><style>${page}${STYLE}</style>${header}${makeSvg(drawing)}`;
}
