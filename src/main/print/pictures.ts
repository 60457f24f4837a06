import electron, { type BrowserWindow, clipboard, type NativeImage, nativeImage } from 'electron';
import type { Report } from '../../shared/app/bridge';
import { saveAs } from '../files/save-as';

/** The clipboard before Electron 44. */
interface OldClipboard {
  writeImage(image: NativeImage): void;
}

export function savePicture(
  window: BrowserWindow,
  title: string,
  format: 'png' | 'svg',
  content: Uint8Array,
): Promise<Report> {
  return saveAs(window, 'Save Picture', title, format, () => content);
}

export async function copyPng(content: Uint8Array): Promise<void> {
  const png = Buffer.from(content);
  // Importing it by name would stop the app from starting where it does not exist.
  const { ClipboardItem } = electron;
  if (ClipboardItem)
    await clipboard.write([new ClipboardItem({ 'image/png': new Blob([png], { type: 'image/png' }) })]);
  else (clipboard as unknown as OldClipboard).writeImage(nativeImage.createFromBuffer(png));
}
