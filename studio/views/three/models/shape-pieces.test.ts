import fc from 'fast-check';
import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { DEPTH } from '../projection';
import { mergePieces } from './model';
import { shapePieces } from './shape-pieces';

const BLOCK = { w: 100, h: 14, hasBody: true };
const modelOf = (shapes, host = BLOCK) => mergePieces(shapePieces(shapes, host));
const boxOf = (geometry) => new Box3().setFromBufferAttribute(geometry.attributes.position);
const extent = (geometry) => {
  const { min, max } = boxOf(geometry);
  return [min.x, max.x, -max.y, -min.y, -max.z, -min.z].map((value) => Math.round(value) + 0);
};
const rect = { type: 'rect', x: 10, y: 2, w: 30, h: 8, fill: '#f00' };

test.each([
  ['a face lies on the front', rect, [10, 40, 2, 10, 0, 0]],
  ['a solid goes through the depth', { ...rect, radius: 3, form: 'solid' }, [10, 40, 2, 10, 0, DEPTH.block]],
  [
    'a round disc is a ball',
    { type: 'disc', x: 8, y: 8, r: 8, fill: '#f00', form: 'round' },
    [0, 16, 0, 16, 0, 16],
  ],
  [
    'a round triangle is a bed of cones',
    { type: 'polygon', points: [0, 14, 6, 0, 12, 14], fill: '#f00', form: 'round' },
    [0, 12, 0, 14, 0, 36],
  ],
  [
    'any other round polygon is a gem',
    { type: 'polygon', points: [5, 0, 10, 7, 5, 14, 0, 7], fill: '#f00', form: 'round' },
    [0, 10, 0, 14, 0, 10],
  ],
  [
    'a line has its width',
    { type: 'line', points: [10, 7, 50, 7], stroke: '#f00', strokeWidth: 4 },
    [8, 52, 5, 9, 0, 0],
  ],
])('%s', (_name, shape, leftRightTopBottomFrontBack) => {
  expect(extent(modelOf([shape]).solid)).toEqual(leftRightTopBottomFrontBack);
});

test('a crack from the top edge carries on across the top, where there is one', () => {
  const crack = { type: 'line', points: [20, 0.5, 24, 13], stroke: '#000' };
  expect(boxOf(modelOf([crack]).solid).min.z).toBeLessThan(-DEPTH.block * 0.8);
  expect(boxOf(modelOf([crack], { ...BLOCK, hasBody: false }).solid).min.z).toBeGreaterThan(0);
});

test('a later face is in front of an earlier one', () => {
  const [first, second] = shapePieces([rect, rect], BLOCK).map(({ geometry }) => boxOf(geometry).min.z);
  expect(second).toBeGreaterThan(first);
});

test('shapes merge into one geometry, and what fades or glows into a second', () => {
  expect(Object.keys(modelOf(Array(50).fill(rect)))).toEqual(['solid']);
  expect(Object.keys(modelOf([{ ...rect, opacity: 0.5 }]))).toEqual(['veil']);
  expect(Object.keys(modelOf([{ ...rect, animation: { type: 'warn', low: 0 } }]))).toEqual(['veil']);
  const glowing = modelOf([{ ...rect, glow: 1 }]);
  expect(boxOf(glowing.veil).min.x).toBeLessThan(boxOf(glowing.solid).min.x - 10);
});

test('a model holds the colours of both schemes', () => {
  const { dayColour, nightColour } = modelOf([{ ...rect, fill: { light: '#f00', dark: '#00f' } }]).solid
    .attributes;
  expect([...dayColour.array.slice(0, 4), ...nightColour.array.slice(0, 4)]).toEqual([
    1, 0, 0, 1, 0, 0, 1, 1,
  ]);
});

test('no shape, however degenerate, throws or gives a vertex that is not a number', () => {
  const n = fc.oneof(fc.integer({ min: -20, max: 120 }), fc.constantFrom(0, 0, 10, NaN, Infinity));
  const geometry = fc.oneof(
    fc.record({ type: fc.constant('rect'), x: n, y: n, w: n, h: n, radius: n }),
    fc.record({ type: fc.constant('disc'), x: n, y: n, r: n }),
    fc.record({ type: fc.constantFrom('polygon', 'line'), points: fc.array(n, { maxLength: 13 }) }),
  );
  const style = fc.record(
    {
      fill: fc.constant('#f00'),
      stroke: fc.constant('#00f'),
      glow: fc.constant(1),
      form: fc.constantFrom('face', 'solid', 'round'),
      animation: fc.constantFrom(
        { type: 'scroll', axis: 'x', speed: 9, every: 0 },
        { type: 'spin', speed: 1 },
      ),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(geometry, style, fc.boolean(), (shape, styled, hasBody) => {
      const layers = Object.values(modelOf([{ ...shape, ...styled }], { ...BLOCK, hasBody }));
      const columns = layers.flatMap((layer) => Object.values(layer.attributes));
      return columns.every(({ array }) => array.every(Number.isFinite));
    }),
    { seed: 1, numRuns: 500 },
  );
});
