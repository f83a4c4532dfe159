import type { Look, Shape, Size } from 'playproof/plugin';
import { badgeAt } from './badge';
import { along, chevron, line, rect, WHITE } from './pattern';

type Limits = Partial<Record<'minW' | 'maxW' | 'minH' | 'maxH', number>>;

const BLUE = { light: '#2457c9', dark: '#8fc2ff' };

/** A ruler in crop marks. The arrows in its little window point out if it needs room, and in if it needs less. */
export function whenLook(size: Size, { minW, maxW, minH, maxH }: Limits): Look {
  const { w, h } = size;
  const { x, y } = badgeAt(size, 'first');
  const corners = [-1, 1].flatMap((across) =>
    [-1, 1].map((down) => {
      const [cx, cy] = [across < 0 ? -2.5 : w + 2.5, down < 0 ? -2.5 : h + 2.5];
      return line([cx - across * 5, cy, cx, cy, cx, cy - down * 5], BLUE, 1.4);
    }),
  );
  const graduations = along(w - 30, 6, 40, (at, _cell, index) =>
    w < 44 ? [] : [line([28 + at, 1, 28 + at, index % 4 === 1 ? 7 : 4], '#dceaff', 1, { opacity: 0.7 })],
  );
  const arrows = (least: number | undefined, most: number | undefined, dx: number, dy: number): Shape[] =>
    (least === undefined && most === undefined ? [] : [-1, 1]).flatMap((side) => {
      const at = (out: number, across = 0): [number, number] => [
        x + dx * out * side + dy * across,
        y + dy * out * side + dx * across,
      ];
      const way = (least === undefined ? -2.4 : 2.4) * side;
      const strokes = [
        [...at(1.5), ...at(6.2)],
        chevron(...at(least === undefined ? 1.5 : 6.2), dx * way, dy * way),
        // Between two limits, the arrows run up against stops.
        ...(least !== undefined && most !== undefined ? [[...at(7, -3.5), ...at(7, 3.5)]] : []),
      ];
      return strokes.map((points) => line(points, WHITE, 1.3));
    });
  return {
    onTop: true,
    material: { color: { light: '#4a7fe0', dark: '#4676d6' }, roughness: 0.5 },
    shapes: [
      ...corners,
      ...graduations,
      rect(x - 9.5, y - 9, 19, 18, 4, { fill: '#1b2f73', stroke: '#bcd8ff', strokeWidth: 1.2 }),
      ...arrows(minW, maxW, 1, 0),
      ...arrows(minH, maxH, 0, 1),
    ],
  };
}
