import type { Animation, Look, Size } from 'playproof/plugin';
import { along, chevron, line, rect, scatter } from './pattern';

const AIR = { light: '#2f86ad', dark: '#bfeaff' };

/** Gusts that stream the way it blows, longer and faster as it blows harder. */
export function windLook({ w, h }: Size, { force }: { force: number }): Look {
  const way = Math.sign(force);
  const every = Math.max(110, w / 5);
  const speed = way * Math.min(420, 40 + Math.abs(force) / 6);
  const animation: Animation = { type: 'scroll', axis: 'x', speed, every };
  const gusts = along(h, 28, 9, (y, _cell, row) =>
    along((Math.ceil(w / every) + 2) * every, every, 7, (middle) => {
      const x = middle - every * (0.5 + scatter(row)) + way * 12;
      const tail = way * Math.min(56, 14 + Math.abs(force) / 50 + scatter(row * 3) * 16);
      const points = [x - tail, y + 1, x - tail * 0.6, y - 1, x, y, ...chevron(x, y, way * 3, 0)];
      return [line(points, AIR, 1.3, { opacity: row % 2 ? 0.35 : 0.6, animation })];
    }),
  );
  return { shapes: [rect(0, 0, w, h, 8, { fill: AIR, opacity: 0.08 }), ...gusts] };
}
