import { expect, test } from 'vitest';
import { crestOf } from './crest';

const ARC = [0, 1, 2, 3, 4].map((at) => ({ x: 30 * at, y: 10 * (at - 2) ** 2 }));

test.each([
  ['upright', ARC, { x: 0, y: -1 }],
  ['on a wall', ARC.map(({ x, y }) => ({ x: -y, y: x })), { x: 1, y: 0 }],
  ['on the ceiling', ARC.map(({ x, y }) => ({ x, y: -y })), { x: 0, y: 1 }],
])('a label stands off the outside of a jump made %s', (_, arc, up) => {
  expect(crestOf(arc)).toEqual({ at: arc[2], up });
});

test('an arc of one point is labelled above it', () => {
  expect(crestOf([ARC[0]])).toEqual({ at: ARC[0], up: { x: 0, y: -1 } });
});
