import { expect, test } from 'vitest';
import { decodeText } from '../../../../src/shared/formats/decode';

const declared = (encoding: string) => `<?xml version="1.0" encoding="${encoding}"?>`;
const bytes = (text: string) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8', Buffer.from('Café €')],
  ['UTF-8 with a mark', Buffer.from('\ufeffCafé €')],
  ['UTF-16 with a mark', Buffer.from('\ufeffCafé €', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffCafé €', 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from('Café €', 'utf16le')],
  ['Windows-1252', bytes('Caf\xe9 \x80')],
])('reads %s', (_, content) => {
  expect(decodeText(content)).toBe('Café €');
});

test.each([
  ['follows a declaration', 'windows-1251', bytes('\xcc\xe8\xf0'), 'Мир'],
  ['reads ISO-8859-1 as Windows-1252', 'ISO-8859-1', bytes('\x92\xe7'), '’ç'],
  ['sees UTF-8 under a Western declaration', 'ISO-8859-1', Buffer.from('ç'), 'ç'],
  ['sees Western text under a UTF-8 declaration', 'UTF-8', bytes('\xe7a'), 'ça'],
  ['ignores an unknown encoding', 'klingon', Buffer.from('ç'), 'ç'],
  ['ignores a false claim of UTF-16', 'UTF-16', Buffer.from('ç'), 'ç'],
])('%s', (_, encoding, content, text) => {
  expect(decodeText(Buffer.concat([bytes(declared(encoding)), content]))).toBe(declared(encoding) + text);
});
