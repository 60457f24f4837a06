/** Never refuses: a byte order mark decides, then an XML declaration, then UTF-8, then Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const marked = markedEncoding(bytes);
  if (marked) return decode(bytes, marked);
  const declared = declaredEncoding(bytes);
  // Editors often save UTF-8 under an old Western declaration, and real Western text is all but never valid UTF-8.
  const candidates = declared && declared !== 'windows-1252' ? [declared, 'utf-8'] : ['utf-8'];
  for (const encoding of candidates) {
    try {
      return decode(bytes, encoding, true);
    } catch {
      // Not this encoding: try the next.
    }
  }
  return decode(bytes, 'windows-1252');
}

function markedEncoding([first, second, third]: Uint8Array): string | null {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // UTF-16 without a mark gives itself away by the zero half of its first character.
  if (first && second === 0) return 'utf-16le';
  if (first === 0 && second) return 'utf-16be';
  return null;
}

function declaredEncoding(bytes: Uint8Array): string | null {
  const head = decode(bytes.subarray(0, 256), 'windows-1252');
  const label = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/i.exec(head)?.[1];
  if (!label) return null;
  try {
    const { encoding } = new TextDecoder(label);
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return encoding.startsWith('utf-16') ? null : encoding;
  } catch {
    return null;
  }
}

function decode(bytes: Uint8Array, encoding: string, fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // Without `stream`, some versions of Node read Windows-1252 as ISO-8859-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
