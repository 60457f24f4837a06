/** Without folders or extension: `sets/Microban.xsb.gz` is `Microban`. */
export function stemOf(name: string): string {
  return withoutExtension(name.slice(name.lastIndexOf('/') + 1));
}

export function withoutExtension(name: string): string {
  return name.replace(/\.gz$/i, '').replace(/(?<=[^/])\.[a-z][a-z\d]{0,4}$/i, '');
}

/** What systems leave in folders and archives. */
export function isHidden(name: string): boolean {
  return /(?:^|\/)(?:\.[^./]|__MACOSX\/|thumbs\.db$|desktop\.ini$)/i.test(name);
}

/** `level2` before `level10`, whatever the letter case or the machine's language. */
export function inNaturalOrder<Named extends { name: string }>(files: readonly Named[]): Named[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return files
    .map((file) => ({ file, stem: withoutExtension(file.name) }))
    .sort((a, b) => compare(a.stem, b.stem) || compare(a.file.name, b.file.name))
    .map(({ file }) => file);
}
