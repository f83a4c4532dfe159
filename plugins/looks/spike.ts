import type { Look, Shape, Size } from 'playproof/plugin';
import { along, line, polygon, rect } from './pattern';

const RED = { light: '#dc2446', dark: '#ff4566' };
const EDGE = { light: '#ff8391', dark: '#ffb3bd' };
const DEEP = '#8f1740';

function strip({ w, h }: Size): Shape[] {
  const foot = Math.min(h * 0.86, 20);
  const teeth = along(w, 13, 80, (x, cell) => [
    polygon([x - cell / 2, foot, x, 0, x + cell / 2, foot], { fill: RED, form: 'round' }),
  ]);
  // One comb of a polygon lights the left of every tooth.
  const facets = along(w, 13, 80, (x, cell) => [x - cell / 2, foot, x, 0, x - cell / 10, foot]);
  return [
    ...teeth,
    polygon(facets, { fill: EDGE }),
    rect(0, foot, w, h - foot, 1, { fill: DEEP, form: 'solid' }),
  ];
}

function blade({ w, h }: Size): Shape[] {
  const tip = Math.min(w * 0.6, h / 4);
  const bite = Math.min(w * 0.24, 8);
  const half = (edge: number, notch: number): number[] => [
    ...[w / 2, 0],
    ...along(h - tip * 2, 12, 40, (y, cell) => [notch, tip + y - cell / 2, edge, tip + y + cell / 2]),
    ...[w / 2, h],
  ];
  return [
    polygon(half(w, w - bite), { fill: RED, glow: 0.3, form: 'solid' }),
    polygon(half(0, bite), { fill: EDGE, form: 'solid' }),
    line([w / 2, tip * 1.3, w / 2, h - tip * 1.3], DEEP, Math.min(3, w / 6)),
  ];
}

/** A row of teeth, or a saw-edged blade when it is taller than it is wide. */
export const spikeLook = (size: Size): Look => ({
  shapes: size.h > size.w * 1.3 ? blade(size) : strip(size),
});
