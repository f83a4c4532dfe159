import { defineMechanic } from 'playproof/plugin';
import { whenLook } from '../looks/when';

const limit = (title: string, description: string) =>
  ({ type: 'number', minimum: 0, maximum: 10_000, unit: 'px', title, description }) as const;

/** Sizes just inside and just outside the limits, since a wall may have to go as much as a step has to come. */
const around = (least?: number, most?: number): number[] => [
  ...(least === undefined ? [] : [Math.ceil(least), Math.ceil(least) - 1]),
  ...(most === undefined ? [] : [Math.floor(most), Math.floor(most) + 1]),
];

export const when = defineMechanic({
  name: 'when',
  title: 'Window size',
  description:
    'Exists only while the window is within these sizes, limits included. A quarter turn does not swap them.',
  hint: 'Some things exist only while the window is the right size.',
  params: {
    type: 'object',
    properties: {
      minW: limit('Min. width', 'The narrowest window in which it exists.'),
      maxW: limit('Max. width', 'The widest window in which it exists.'),
      minH: limit('Min. height', 'The lowest window in which it exists.'),
      maxH: limit('Max. height', 'The tallest window in which it exists.'),
    },
  },
  passesToGoal: true,
  reach: 'unchanged',
  exists: ({ w, h }, { minW = 0, maxW = Infinity, minH = 0, maxH = Infinity }) =>
    w >= minW && w <= maxW && h >= minH && h <= maxH,
  sizesToTry: ({ minW, maxW, minH, maxH }) => ({ widths: around(minW, maxW), heights: around(minH, maxH) }),
  look: whenLook,
});
