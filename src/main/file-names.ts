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
