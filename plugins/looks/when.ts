import type { Look, Size } from 'playproof/plugin';
import { badgeAt } from './badge';
import { chevron, line, polygon, rect, WHITE } from './pattern';

type Limits = Partial<Record<'minW' | 'maxW' | 'minH' | 'maxH', number>>;

const BLUE = { light: '#2457c9', dark: '#8fc2ff' };

/** Crop marks, and a little window whose arrows point out if it needs room and in if it needs less. */
export function whenLook(size: Size, { minW, maxW, minH, maxH }: Limits): Look {
  const { x, y } = badgeAt(size, 'first');
  const corners = [-1, 1].flatMap((across) =>
    [-1, 1].map((down) => {
      const [cx, cy] = [across < 0 ? -2.5 : size.w + 2.5, down < 0 ? -2.5 : size.h + 2.5];
      return line([cx - across * 5, cy, cx, cy, cx, cy - down * 5], BLUE, 1.4);
    }),
  );
  const arrows = (least: number | undefined, most: number | undefined, dx: number, dy: number): number[][] =>
    least === undefined && most === undefined
      ? []
      : [-1, 1].map((side) => {
          // Between two limits, both arrows point the same way round a narrow band.
          const way = most === undefined ? side : least === undefined ? -side : 1;
          const tip = side * 3.2 + way * 2;
          return chevron(x + dx * tip * 1.2, y + dy * tip, dx * way * 3.4, dy * way * 3.4);
        });
  return {
    onTop: true,
    material: { color: { light: '#4a7fe0', dark: '#4676d6' }, roughness: 0.5 },
    shapes: [
      ...corners,
      rect(x - 9, y - 7.5, 18, 15, 3, { fill: '#1b2f73', stroke: '#bcd8ff', strokeWidth: 1.2 }),
      ...[...arrows(minW, maxW, 1, 0), ...arrows(minH, maxH, 0, 1)].map((points) =>
        polygon(points, { fill: WHITE }),
      ),
    ],
  };
}
