import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { type Decode, type Decoded, type EncodingChoice, encodingCalled } from '../../shared/packs/encodings';

// jschardet names the encoding and iconv-lite decodes it. They are slow to load: import this module on first use.

const EAST_ASIAN = ['gb18030', 'big5hkscs', 'cp932', 'cp949'];
/** What jschardet may answer. With mainframe, Macintosh and other rare encodings, it is wrong more often. */
const IN_TEXT = {
  noMatchEncoding: 'windows-1252',
  includeEncodings: [
    ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
    ...[...EAST_ASIAN, 'shift_jis_2004', 'euc-jis-2004', 'euc-kr', 'koi8-r', 'koi8-u', 'cp866', 'cp874'],
    ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((digit) => `windows-125${digit}`),
    ...[1, 2, 5, 7, 9, 13, 15].map((part) => `iso-8859-${part}`),
  ],
};
const IN_ZIP_NAMES = {
  noMatchEncoding: 'cp437',
  includeEncodings: ['ascii', 'utf-8', ...EAST_ASIAN, 'cp437', 'cp850', 'cp852', 'cp866'],
};

const ASCII_LINES = /^(?!.*<\?xml)[^\0\r\n\x80-\xff]+$[\r\n]*/gm;
/** Lines in UTF-16 are never plain ASCII, so there a word stands in for each run of squares. */
const WIDE_SQUARES = /(?:[ -@]\0){1,256}/g;

export function isEncoding(label: string): boolean {
  // iconv-lite also has Node's ways to write bytes as text.
  return iconv.encodingExists(encodingCalled(label)?.label ?? label) && !/base\W*64|hex/i.test(label);
}

export function decoderFor(choice?: EncodingChoice): Decode {
  return (bytes, role) => {
    const chosen = role === 'names' ? choice && encodingCalled(choice.label)?.zipNames : choice?.label;
    if (chosen && role === 'alone' && !choice?.yieldsToUnicode) return decodeAs(bytes, chosen);
    const options = role === 'names' ? IN_ZIP_NAMES : IN_TEXT;
    const words = withoutBoards(bytes);
    const { encoding, confidence } = chardet.detect(words, { ...options, maxBytes: words.length + 1 });
    const label = encoding ?? options.noMatchEncoding;
    if (/^(?:utf|ascii)/i.test(label)) return decodeAs(bytes, label);
    if (chosen) return decodeAs(bytes, chosen);
    const isDeclared = encoding !== null && confidence === chardet.DETERMINISTIC_CONFIDENCE;
    return decodeAs(bytes, label, !isDeclared);
  };
}

/** jschardet weighs prose, and a pack is nearly all boards and moves, which would drown its few words. */
function withoutBoards(bytes: Uint8Array): Buffer {
  const words = iconv.decode(bytes, 'binary').replace(ASCII_LINES, '').replace(WIDE_SQUARES, 'x\0x\0');
  return Buffer.from(words, 'binary');
}

function decodeAs(bytes: Uint8Array, label: string, isGuess = false): Decoded {
  const { label: codec = label, name: encoding = label.toUpperCase() } = encodingCalled(label) ?? {};
  const text = iconv.decode(bytes, codec);
  if (isGuess) return { text, encoding, doubt: /\P{ASCII}/u.test(text) ? 'guessed' : null };
  // A replacement character may also be what the file says.
  const isMisfit = text.includes('\ufffd') && !Buffer.from(bytes).includes(iconv.encode(text, codec));
  return { text, encoding, doubt: isMisfit ? 'misfit' : null };
}
