import { expect, test } from 'vitest';
import { bytesToDigits } from '../engine/document/base62';
import { LIMITS } from '../engine/document/limits';
import { decodeLink, sealFragment } from '../engine/document/link';
import { fragmentAround } from '../engine/document/link-format';
import { readLink } from './read-link';

const sealed = (text: string): string => sealFragment(new TextEncoder().encode(text));
const payload = (name: string): string => JSON.stringify({ document: { kind: 'level', version: 1, name } });
const ofBytes = (length: number): string => payload('x').padEnd(length);
const varied = Array.from({ length: 4000 }, (_, at) => `${(at * 7919) % 10007}水🙂`).join('');

test.each([
  ['a level', sealed(payload('Hurdle')), undefined],
  ['many pieces of wide characters', sealed(payload(varied)), undefined],
  ['the largest payload', sealed(ofBytes(LIMITS.linkBytes)), undefined],
  ['one byte more', sealed(ofBytes(LIMITS.linkBytes + 1)), /link-size/],
  ['a link cut short', sealed(payload('Hurdle')).slice(0, -3), /incomplete/],
  ['a text that is not JSON', sealed('{'), /altered/],
  ['bytes that are not UTF-8', sealFragment(new Uint8Array([34, 255, 34])), /altered/],
  ['bytes that are not deflated', fragmentAround(bytesToDigits(new Uint8Array([255, 255, 255]))), /altered/],
])('the player reads %s as the studio does', async (_name, link, refusal) => {
  const read = await readLink(link);
  expect(read).toEqual(decodeLink(link));
  if (refusal) expect(read).toMatchObject({ finding: { code: expect.stringMatching(refusal) } });
  else expect(read).toHaveProperty('value.kind', 'level');
});
