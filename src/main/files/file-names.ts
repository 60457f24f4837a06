import { basename } from 'node:path';
import { t } from '../../shared/messages/text';

const LONGEST_STEM = 60;

/** A title as a file name that every system accepts. */
export function fileNameFor(title: string, extension: string): string {
  const legal = title.replace(/[<>:"/\\|?*\p{Cc}]+/gu, ' ').replace(/\s+/g, ' ');
  const stem =
    [...legal]
      .slice(0, LONGEST_STEM)
      .join('')
      .replace(/^[. ]+|[. ]+$/g, '') || 'Sokoban';
  const isWindowsDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem);
  return `${stem}${isWindowsDevice ? '_' : ''}.${extension}`;
}

/** A name to offer for an export, which is never that of the file that the pack came from. */
export function exportNameFor(title: string, extension: string, source: string): string {
  const marked = (mark: string): string => fileNameFor(title, extension).replace(/\.\w+$/, ` (${mark})$&`);
  const name = marked(t('exportedMark'));
  return name.toLowerCase() === basename(source).toLowerCase() ? marked(t('exportedAgainMark')) : name;
}
