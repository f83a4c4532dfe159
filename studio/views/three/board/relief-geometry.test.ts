import { describe, expect, it } from 'vitest';
import { hexagonOf } from '../../../engine/board/hex';
import { BoardLayout } from '../../../engine/board/layout';
import { resinGeometry, tubeGeometry } from './relief-geometry';

const layout = new BoardLayout(hexagonOf(4));
const across = (form, color, width) => [
  { form, color, glow: 1, points: [-200, 320, 840, 320], widths: [width, width] },
];

describe.each([
  ['resin', resinGeometry, 30],
  ['tube', tubeGeometry, 4],
])('%s', (form, build, width) => {
  it('follows the cups down, faces up, and ends at the edge of the field', () => {
    const geometry = build(across(form, [255, 90, 20, 1], width), layout);
    const { position } = geometry.attributes;
    const points = Array.from({ length: position.count }, (_, at) => ({
      x: position.getX(at) + 320,
      y: position.getZ(at) + 320,
      height: position.getY(at),
    }));
    const lifts = points.map(({ x, y, height }) => height - layout.heightAt(x, y));
    expect(Math.min(...lifts)).toBeGreaterThan(0);
    expect(Math.max(...lifts)).toBeGreaterThan(1.5);
    expect(Math.max(...lifts)).toBeLessThan(3.5);
    expect(Math.max(...points.map(({ x, y }) => layout.edgeAt(x, y).offset))).toBeCloseTo(1, 1);
    geometry.computeVertexNormals();
    expect(geometry.attributes.normal.getY(position.count >> 1)).toBeGreaterThan(0);
  });
});

it('makes no tube of a crack that gives no light', () => {
  expect(tubeGeometry(across('tube', [12, 10, 9, 1], 4), layout).index.count).toBe(0);
});
