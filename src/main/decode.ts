import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { type Decode, type Decoded, type EncodingChoice, encodingCalled } from '../shared/formats/encodings';

// jschardet says which encoding bytes are in, by a byte order mark, an XML declaration or their likelihood, and
// iconv-lite decodes them. Both are slow to load, so this module is imported only when there is something to read.

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'];
const EAST_ASIAN = ['gb18030', 'big5hkscs', 'cp932', 'cp949'];
/** What jschardet may answer. With mainframe, Macintosh and other rare encodings, it is wrong more often. */
const IN_TEXT = {
  noMatchEncoding: 'windows-1252',
  includeEncodings: [
    ...UNICODE,
    ...EAST_ASIAN,
    ...['ascii', 'shift_jis_2004', 'euc-jis-2004', 'euc-kr', 'koi8-r', 'koi8-u', 'cp866', 'cp874'],
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `windows-125${digit}`),
    ...[1, 2, 5, 7, 9, 13, 15].map((part) => `iso-8859-${part}`),
  ],
};
const IN_ZIP_NAMES = {
  noMatchEncoding: 'cp437',
  includeEncodings: ['utf-8', ...EAST_ASIAN, 'cp437', 'cp850', 'cp852', 'cp866'],
};

/** These bytes stand between a pack's fields, and are no part of a longer character in any legacy encoding. */
const BETWEEN = '\\n\\r\\f\\x1a:;<>"';
const NOT_ASCII = '\\x80-\\xff';
const TELLING = new RegExp(
  `<\\?xml[^<>]*|(?:^|[${BETWEEN}])[^${BETWEEN}${NOT_ASCII}]*[${NOT_ASCII}][^${BETWEEN}]*`,
  'g',
);
/** In bytes: how far jschardet looks for UTF-16 without a mark. */
const UTF16_EVIDENCE = 4096;

export function isEncoding(label: string): boolean {
  // iconv-lite also has Node's ways to write bytes as text.
  return iconv.encodingExists(encodingCalled(label)?.label ?? label) && !/base\W*64|hex/i.test(label);
}

export function decoderFor(choice?: EncodingChoice): Decode {
  return (bytes, role) => {
    const chosen = role === 'names' ? choice && encodingCalled(choice.label)?.zipNames : choice?.label;
    if (chosen && role === 'alone' && !choice?.yieldsToUnicode) return decodeAs(bytes, chosen, 'chosen');
    const { label, isUnicode, isDeclared } = detect(bytes, role === 'names' ? IN_ZIP_NAMES : IN_TEXT);
    if (chosen && !isUnicode) return decodeAs(bytes, chosen, 'chosen');
    return decodeAs(bytes, label, isUnicode || isDeclared ? 'known' : 'guessed');
  };
}

/**
 * A pack is nearly all boards and moves, which drown the few words that tell encodings apart, and jschardet
 * weighs only the start of what it is given. So it is given the declaration and the fields that are not ASCII.
 */
function sampleOf(bytes: Uint8Array): Buffer | null {
  const all = iconv.decode(bytes, 'binary');
  const start = all.slice(0, UTF16_EVIDENCE);
  // Bytes with zeros among them cannot be cut into fields. Boards pass for UTF-16 only with letters for squares.
  const fields = start.includes('\0')
    ? start.replace(/[ -~](?=\0)/g, 'x') + all.slice(UTF16_EVIDENCE)
    : (all.match(TELLING)?.join('') ?? '');
  // The line ends show that the last character is whole.
  return fields.includes('\0') || /[\x80-\xff]/.test(fields) ? Buffer.from(`${fields}\n\n`, 'latin1') : null;
}

function detect(
  bytes: Uint8Array,
  candidates: typeof IN_TEXT,
): { label: string; isUnicode: boolean; isDeclared: boolean } {
  const sample = sampleOf(bytes);
  if (!sample) return { label: 'utf-8', isUnicode: true, isDeclared: false };
  const { encoding, confidence } = chardet.detect(sample, { ...candidates, maxBytes: sample.length });
  const label = encoding ?? candidates.noMatchEncoding;
  return {
    label,
    isUnicode: UNICODE.includes(label.toLowerCase()),
    isDeclared: encoding !== null && confidence === chardet.DETERMINISTIC_CONFIDENCE,
  };
}

function decodeAs(bytes: Uint8Array, label: string, basis: 'known' | 'guessed' | 'chosen'): Decoded {
  const listed = encodingCalled(label);
  const codec = listed?.label ?? label;
  const text = iconv.decode(bytes, codec);
  const encoding = listed?.name ?? label.toUpperCase();
  if (basis === 'guessed') return { text, encoding, doubt: /[^\p{ASCII}]/u.test(text) ? 'guessed' : null };
  // A replacement character may also be what the file says.
  const isMisfit =
    basis === 'chosen' &&
    text.includes('\ufffd') &&
    !iconv.encode(iconv.decode(bytes, codec, { stripBOM: false }), codec).equals(bytes);
  return { text, encoding, doubt: isMisfit ? 'misfit' : null };
}
