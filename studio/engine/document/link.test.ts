import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bytesToDigits, digitsToBytes } from './base62';
import { ledges, read } from './documents.fixtures';
import { decodeLink, encodeLink, encodeRunLink, refuseLink, sealFragment } from './link';
import { LINK_DICTIONARY } from './link-dictionary';

const BASE = 'https://someone.github.io/playproof/';
const link = encodeLink(ledges, BASE, 'play');
const codeOf = (text) => decodeLink(text).finding?.code;
const sealed = (text) => sealFragment(Buffer.from(text));

it('never changes the dictionary that such links rely on', () => {
  expect(createHash('sha256').update(LINK_DICTIONARY).digest('hex')).toBe(
    '539f11fccbab9bf40dcb7ebd41d4eae259029866d4adc4926c7369db72af1afb',
  );
});

it.each([
  ['https://a.org/p', 'play', 'https://a.org/p/play/'],
  ['https://a.org/p/index.html?x=1#old', 'play', 'https://a.org/p/play/'],
  ['https://a.org/', 'edit', 'https://a.org/'],
])('from %s, points a %s link at %s', (base, mode, page) => {
  expect(encodeLink(ledges, base, mode).split('#')[0]).toBe(page);
});

it('carries any text, in letters and digits only', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 3000, size: 'max' }), (brief) => {
      const made = encodeLink({ ...ledges, brief }, BASE, 'edit');
      expect(made.slice(BASE.length)).toMatch(/^#[0-9A-Za-z]+$/);
      expect(decodeLink(made)).toEqual({ value: { ...ledges, brief }, library: [] });
    }),
    { seed: 1, numRuns: 60 },
  );
});

it('writes any bytes as digits and back', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 23 }), (bytes) => {
      expect(digitsToBytes(bytesToDigits(bytes))).toEqual(bytes);
    }),
    { seed: 1 },
  );
});

it("leaves the author's schema path behind", () => {
  expect(encodeLink({ $schema: '../home/me/level.schema.json', ...ledges }, BASE, 'play')).toBe(link);
});

it('is under 1,400 characters for every example, with its words in four languages', () => {
  const names = readdirSync('levels').filter((name) => name.endsWith('.json') && name !== 'pack.json');
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const { level } = read(readFileSync(`levels/${name}`, 'utf8'));
    expect(encodeLink(level, BASE, 'play').length, name).toBeLessThan(1400);
  }
});

it.each([`${link}.`, `(${link}),`, `<${link}>\n`, link.replace(/.{60}/g, '$&\r\n'), link.split('#')[1]])(
  'survives being sent as %j',
  (sent) => expect(decodeLink(sent)).toEqual({ value: ledges, library: [] }),
);

it('says that it is incomplete when cut at any length', () => {
  for (let length = 'https:/'.length; length < link.length; length++) {
    expect(codeOf(link.slice(0, length))).toBe('link/incomplete');
    expect(codeOf(`${link.slice(0, length)}…`)).toBe('link/incomplete');
  }
});

it('says that it is altered when any character is', () => {
  const formatAt = link.indexOf('#') + 3;
  for (let at = link.indexOf('#') + 1; at < link.length; at++)
    for (const char of ['0', 'Z', 'z'].filter((other) => other !== link[at]))
      expect(codeOf(link.slice(0, at) + char + link.slice(at + 1))).toBe('link/altered');
  expect(codeOf(`${link}a`)).toBe('link/altered');
  expect(codeOf(`${link.slice(0, formatAt)}2${link.slice(formatAt + 1)}`)).toBe('link/newer-version');
});

it('ignores what a later release may send beside the document', () => {
  expect(decodeLink(sealed(JSON.stringify({ document: ledges, themes: [], plugins: [] })))).toEqual({
    value: ledges,
    library: [],
  });
});

it('holds to the limits, in both directions', () => {
  const withBrief = (length) => ({ ...ledges, brief: 'x'.repeat(length) });
  expect(decodeLink(encodeLink(withBrief(1e6), BASE, 'play')).value.brief).toHaveLength(1e6);
  expect(refuseLink(withBrief(1.1e6)).code).toBe('limit/link-size');
  expect(() => encodeLink(withBrief(1.1e6), BASE, 'play')).toThrow('1 MB');
  expect(codeOf(sealed(JSON.stringify({ document: withBrief(5e6) })))).toBe('limit/link-size');
  expect(codeOf(sealed(`{"document":{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`))).toBe('limit/nesting');
  expect(codeOf(encodeLink({ ...ledges, steps: Array(2001).fill({}) }, BASE, 'play'))).toBe('limit/blocks');
});

it.each(['not JSON', '[]', '{"document":4}'])('refuses a sound link that holds %s', (text) => {
  expect(codeOf(sealed(text))).toBe('link/altered');
});

const PORTAL = { name: 'portal', url: 'https://ada.example/portal.ts', hash: 'ab'.repeat(32) };
const withPlugins = { ...ledges, steps: [{ 'portal/gate': true, 'lock/key': true }] };

it('gives the addresses of the plugins that it needs, and no more of them than that', () => {
  const theme = { kind: 'theme', version: 1, id: 'tiled', layers: [{ type: 'truchet/tiles' }] };
  const truchet = { ...PORTAL, name: 'truchet' };
  const known = [{ ...PORTAL, path: '/home/ada/portal.ts' }, truchet, { ...PORTAL, name: 'unused' }];
  expect(decodeLink(encodeLink(withPlugins, BASE, 'play', [theme], known))).toEqual({
    value: withPlugins,
    library: [theme],
    addresses: [PORTAL, truchet],
  });
  expect(encodeLink(ledges, BASE, 'play', [], known)).toBe(link);
});

it.each([
  { url: 'data:text/javascript,export default 1' },
  { url: 'blob:https://ada.example/1' },
  { url: 'javascript:1//https://ada.example/' },
  { url: 'file:///portal.ts' },
  { url: '//ada.example/portal.ts' },
  { url: 'https://ada.example@eve.example/portal.ts' },
  { url: 'https://[/portal.ts' },
  { url: `https://ada.example/${'a'.repeat(3000)}` },
  { url: [PORTAL.url] },
  { hash: undefined },
  { hash: 'ab' },
])('neither writes nor reads a plugin with %j', (change) => {
  const plugins = [{ ...PORTAL, ...change }];
  expect(codeOf(sealed(JSON.stringify({ document: withPlugins, plugins })))).toBe('link/altered');
  expect(encodeLink(withPlugins, BASE, 'play', [], plugins)).toBe(encodeLink(withPlugins, BASE, 'play'));
});

const RUN = {
  window: { w: 1000, h: 560 },
  inputs: [
    { ticks: 30, hold: ['right'] },
    { ticks: 24, hold: ['right', 'jump'] },
  ],
};

it("says that a tester's link is incomplete when cut at any length", () => {
  const sent = encodeRunLink(ledges, RUN, BASE);
  for (let length = 'https:/'.length; length < sent.length; length++)
    expect(codeOf(sent.slice(0, length))).toBe('link/incomplete');
});

it("carries any title in a tester's link, and gives none for a run that is too large", () => {
  const level = { ...ledges, name: '</script> "$&" é 水 🙂' };
  expect(decodeLink(encodeRunLink(level, RUN, BASE))).toEqual({ value: level, library: [], run: RUN });
  expect(encodeRunLink(ledges, { ...RUN, inputs: Array(40_000).fill(RUN.inputs[1]) }, BASE)).toBeUndefined();
});
