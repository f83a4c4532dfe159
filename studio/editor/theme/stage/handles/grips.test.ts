import { expect, test } from 'vitest';
import { builtInLayerTypes } from '../../../../hosts/built-in-layers';
import { draft, storeWith } from '../../../store/store.fixtures';
import { rigOf } from './grips';
import { strokePoints, withoutPoint, withPointBeside } from './path-edits';
import { writeParam } from './write-param';

const STAMP = {
  key: 'acme/stamp',
  params: {
    centre: { type: 'point' },
    size: { type: 'number', minimum: 10, maximum: 200 },
    angle: { type: 'number', minimum: 0, maximum: 360 },
  },
};
const stamp = { type: 'acme/stamp', params: { centre: [100, 100], size: 80, angle: 0 } };

test("a stranger's layer gets handles from its parameters, which keep to their ranges", () => {
  const [point, size, angle] = rigOf(stamp, [STAMP]).grips;
  expect([point.key, size.key, angle.key]).toEqual(['centre', 'size', 'angle']);
  expect(point.dragged(point.at, [133.4, -5000], false)).toEqual([133, -1280]);
  expect(point.dragged(point.at, [133, 47], true)).toEqual([140, 40]);
  expect(size.at).toEqual([100, 60]);
  expect([40, -500, 500].map((y) => size.dragged(size.at, [100, y], false))).toEqual([120, 200, 10]);
  expect(angle.dragged(angle.at, [100, 0], false)).toBe(270);
  expect(angle.nudged([-1, 0])).toBe(359);
});

test('a path keeps two points, and a new one goes halfway', () => {
  const points = [
    [0, 0],
    [100, 50],
  ];
  expect(withoutPoint(points, 0)).toBeUndefined();
  expect(withPointBeside(points, 1)).toEqual([
    [0, 0],
    [50, 25],
    [100, 50],
  ]);
});

test('a shaky stroke is thinned to its corners, and a slip is no stroke', () => {
  const stroke = Array.from({ length: 201 }, (_, at) => [
    Math.min(at, 100) * 3,
    Math.max(0, at - 100) * 3 + (at % 2),
  ]);
  expect(strokePoints(stroke)).toEqual([
    [0, 0],
    [300, 0],
    [300, 300],
  ]);
  expect(
    strokePoints([
      [5, 5],
      [7, 6],
    ]),
  ).toBeUndefined();
});

test('a handle writes to the time of day that its pane shows', () => {
  const layers = [{ type: 'text', id: 'a', size: 5 }];
  const text = JSON.stringify({ kind: 'theme', version: 1, id: 'sign', layers });
  function written(night) {
    const store = storeWith(draft('sign', text));
    store.setState({ layerTypes: builtInLayerTypes });
    store.getState().edit(writeParam(store.getState(), { index: 0, night }, 'size', 9));
    return JSON.parse(store.getState().text);
  }
  const changed = [{ ...layers[0], size: 9 }];
  expect(written(false).layers).toEqual(changed);
  expect(written(false).night).toBeUndefined();
  expect(written(true)).toMatchObject({ layers, night: { layers: changed } });
});
