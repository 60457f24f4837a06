import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { type Decode, type Decoded, type EncodingChoice, encodingCalled } from '../../shared/packs/encodings';

// @exodus/bytes reads the mark, jschardet reads the declaration or guesses, and iconv-lite decodes. They are slow to
// load: import this module on first use.

const WESTERN = 'windows-1252';
const WINDOWS = [0, 1, 2, 3, 4, 5, 6, 7].map((digit) => `windows-125${digit}`);
const EAST_ASIAN = ['gb18030', 'big5hkscs', 'cp932', 'cp949'];
/** What jschardet may guess, and first what it answers with nothing to go by. With rarer ones it is wrong more often. */
const IN_TEXT = [
  ...[WESTERN, ...WINDOWS, 'utf-8', 'utf-16-le', 'utf-16-be'],
  ...[...EAST_ASIAN, 'shift_jis_2004', 'euc-jis-2004', 'euc-kr'],
  ...['koi8-r', 'koi8-u', 'cp866', 'cp874', 'iso-8859-2'],
];
const WITH_NO_BREAK_SPACE = [WESTERN, ...WINDOWS];
const IN_ZIP_NAMES = ['cp437', 'cp850', 'cp852', 'cp866', 'utf-8', ...EAST_ASIAN];

const DECLARATION = /<\?xml\s[\s!-;=?-~]*>/i;
/** The bytes in which a declaration, or the zeros of UTF-16, must show. */
const HEAD = 1024;
const ROW_WITH_NO_BREAK_SPACE = /^(?=.*\xa0)(?=.*#)[\t -@L_|\xa0]+$/m;
/** Lines of ASCII, but for no-break spaces and signs that stand alone, such as `©`: they tell no encoding from another. */
const PLAIN_LINES =
  /^(?!.*(?:[^ ">\r\n][\x80-\x9f\xa1-\xff]|[\x80-\x9f\xa1-\xff][^ "<\r\n]))[^\0\r\n]+$[\r\n]*/gm;
/** UTF-16 cannot be cut into lines as bytes, so there a word stands in for each run of squares. */
const WIDE_SQUARES = /(?:[ -@]\0){1,256}/g;

export function isEncoding(label: string): boolean {
  const codec = encodingCalled(label)?.label ?? label;
  // iconv-lite also has Node's ways to write bytes as text.
  if (iconv.encodingExists(codec)) return !/base\W*64|hex/i.test(label);
  return ![null, 'replacement'].includes(normalizeEncoding(codec));
}

export function decoderFor(choice?: EncodingChoice): Decode {
  return (bytes, role) => {
    const chosen = role === 'names' ? choice && encodingCalled(choice.label)?.zipNames : choice?.label;
    if (chosen && role === 'alone' && !choice?.yieldsToUnicode) return decodeAs(bytes, chosen);
    const marked = markOf(bytes);
    if (marked) return decodeAs(bytes, marked);
    const raw = iconv.decode(bytes, 'binary');
    const inText = ROW_WITH_NO_BREAK_SPACE.test(raw) ? WITH_NO_BREAK_SPACE : IN_TEXT;
    const guess = guessAmong(role === 'names' ? IN_ZIP_NAMES : inText, raw);
    const isUnicode = /^utf/i.test(guess);
    if (chosen && !isUnicode) return decodeAs(bytes, chosen);
    const guessed = decodeAs(bytes, guess);
    const label = declaredIn(raw);
    const declared = label ? decodeAs(bytes, label) : null;
    if (!declared || declared.doubt) return isUnicode ? guessed : inDoubt(guessed);
    // Templates declare ISO-8859-1 whatever is typed into them, and Western text is all but never valid UTF-8.
    const isWestern = encodingCalled(declared.encoding)?.label === WESTERN;
    if (declared.text === guessed.text || !(isUnicode || isWestern)) return declared;
    return inDoubt(isUnicode && isWestern && !guessed.doubt ? guessed : declared);
  };
}

/** Browsers know no UTF-32, whose mark starts as that of UTF-16 does. */
function markOf(bytes: Uint8Array): string | null {
  const start = bytes.subarray(0, 4);
  return start.includes(0) && chardet.detect(start).encoding === 'UTF-32' ? 'utf-32' : getBOMEncoding(bytes);
}

/** jschardet weighs prose, and a pack is nearly all boards and moves, which would drown its few words. */
function guessAmong(includeEncodings: string[], raw: string): string {
  const [usual = WESTERN] = includeEncodings;
  const words = raw.slice(0, HEAD).includes('\0')
    ? raw.replace(WIDE_SQUARES, 'x\0x\0')
    : raw
        .replace(DECLARATION, '')
        .replace(PLAIN_LINES, '')
        .replace(/^[\r\n]+/, '');
  const sample = Buffer.from(words, 'binary');
  const options = { includeEncodings, noMatchEncoding: usual, emptyInputEncoding: usual };
  return chardet.detect(sample, { ...options, maxBytes: sample.length + 1 }).encoding ?? usual;
}

/** jschardet is shown the declaration alone, or it would overrule it wherever the rest is valid UTF-8. */
function declaredIn(raw: string): string | null {
  const [declaration] = DECLARATION.exec(raw.slice(0, HEAD)) ?? [];
  if (!declaration) return null;
  const { encoding } = chardet.detect(Buffer.from(declaration, 'binary'), { excludeEncodings: ['utf-7'] });
  return encoding && isEncoding(encoding) ? encoding : null;
}

function decodeAs(bytes: Uint8Array, label: string): Decoded {
  const { label: codec = label, name: encoding = label.toUpperCase() } = encodingCalled(label) ?? {};
  // iconv-lite lacks ISO-2022-JP.
  const text = iconv.encodingExists(codec) ? iconv.decode(bytes, codec) : legacyHookDecode(bytes, codec);
  // In Unicode, a replacement character may also be what the file says.
  const isMisfit =
    text.includes('\ufffd') &&
    !(/^utf/i.test(codec) && Buffer.from(bytes).includes(iconv.encode(text, codec)));
  return { text, encoding, doubt: isMisfit ? 'misfit' : null };
}

function inDoubt(decoded: Decoded): Decoded {
  return { ...decoded, doubt: /\P{ASCII}/u.test(decoded.text) ? 'guessed' : null };
}
