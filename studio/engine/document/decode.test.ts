import { expect, it } from 'vitest';
import { decodeSource, decodeText } from './decode';
import { LEDGES } from './documents.fixtures';

const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['utf-8', Buffer.from(LEDGES)],
  ['utf-8', Buffer.from(`\uFEFF${LEDGES}`)],
  ['utf-16le', utf16(LEDGES)],
  ['utf-16le', utf16(`\uFEFF${LEDGES}`)],
  ['utf-16be', utf16(LEDGES).swap16()],
  ['utf-16be', utf16(`\uFEFF${LEDGES}`).swap16()],
])('reads %s, with or without a mark', (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: LEDGES, encoding, problems: [] });
});

it('reads Latin-1 as Windows writes it, and says that it guessed', () => {
  const bytes = Buffer.from(LEDGES.replace('“', '\x93').replace('”', '\x94'), 'latin1');
  expect(decodeText(bytes)).toMatchObject({
    text: LEDGES,
    problems: [{ severity: 'warning', line: 5, column: 15, cause: expect.stringContaining('Latin-1') }],
  });
});

it.each([
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), 'file/encoding'],
  ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), 'file/encoding'],
  ['UTF-16 cut in a character', utf16(LEDGES).subarray(0, 21), 'file/encoding'],
  ['a file past 5 MB', Buffer.alloc(5 * 1024 * 1024 + 1, ' '), 'limit/document-size'],
])('refuses %s', (_, bytes, code) => {
  expect(decodeText(bytes)).toMatchObject({ text: '', problems: [{ code, severity: 'error' }] });
});

it('keeps the mark of a source in UTF-8, which is part of its hash', () => {
  expect(decodeSource(Buffer.from('\uFEFFlet é;\r\n'))).toBe('\uFEFFlet é;\r\n');
  expect(decodeSource(utf16('\uFEFFlet é;'))).toBe('let é;');
  expect(decodeSource(Buffer.from([1, 2, 0, 0]))).toBeUndefined();
});
