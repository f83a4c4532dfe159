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

function burr({ w, h }: Size): Shape[] {
  const bite = 9;
  const side = (length: number, place: (at: number, inward: number) => number[]): number[] =>
    along(length - bite * 2, 12, 30, (at, cell) => [
      ...place(bite + at - cell / 2, bite),
      ...place(bite + at, 0),
    ]);
  const outline = [
    ...side(w, (at, inward) => [at, inward]),
    ...side(h, (at, inward) => [w - inward, at]),
    ...side(w, (at, inward) => [w - at, h - inward]),
    ...side(h, (at, inward) => [inward, h - at]),
  ];
  return [
    polygon(outline, { fill: RED, form: 'solid' }),
    rect(bite, bite, w - bite * 2, h - bite * 2, 2, { fill: DEEP, stroke: EDGE }),
  ];
}

/** A saw-edged blade when it is tall, a row of teeth when it is low, and otherwise toothed all round. */
export const spikeLook = (size: Size): Look => ({
  shapes: (size.h > size.w * 1.3 ? blade : size.h > 32 ? burr : strip)(size),
});
