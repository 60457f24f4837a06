import { execFileSync } from 'node:child_process';

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { maxBuffer: 1 << 26, stdio: 'pipe' });

export function inspectPdf(path: string) {
  const info = run('pdfinfo', path).toString();
  const [width, height] = /Page size:\s+([\d.]+) x ([\d.]+)/.exec(info).slice(1).map(Number);
  return {
    pages: Number(/Pages:\s+(\d+)/.exec(info)[1]),
    paper: /Page size:.*\((\w+)\)/.exec(info)?.[1],
    isLandscape: width > height !== /Page rot:\s+(90|270)/.test(info),
    lines: run('pdftotext', '-layout', path, '-')
      .toString()
      .trim()
      .split(/\s*\n\s*/)
      .map((line) => line.replace(/\s+/g, ' ')),
    // Two lines of heading, then one for each image.
    images: run('pdfimages', '-list', path).toString().trim().split('\n').length - 2,
    coverage: coverageOf(path),
  };
}

/** The share of the page's long side that holds ink, leaving out the header. */
function coverageOf(path: string) {
  const image = run('pdftoppm', '-gray', '-r', '30', path);
  const [width, height] = /^P5\s+(\d+) (\d+)/
    .exec(image.toString('latin1', 0, 30))
    .slice(1)
    .map(Number);
  const pixels = image.subarray(-width * height);
  const [columns, rows] = [new Set(), new Set()];
  for (let index = Math.floor(height * 0.13) * width; index < pixels.length; index++) {
    if (pixels[index] > 230) continue;
    columns.add(index % width);
    rows.add(Math.floor(index / width));
  }
  return width > height ? columns.size / width : rows.size / height;
}
