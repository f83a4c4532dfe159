import { cos, sin, TAU, type Animation, type Look, type Size } from 'playproof/plugin';
import { along, chevron, line, rect, scatter } from './pattern';

const AIR = { light: '#0b639c', dark: '#bfeaff' };

/** Gusts that stream the way it blows, longer and faster as it blows harder. */
export function windLook({ w, h }: Size, { force }: { force: number }): Look {
  const way = Math.sign(force);
  const every = Math.max(110, w / 5);
  const speed = way * Math.min(420, 40 + Math.abs(force) / 6);
  const animation: Animation = { type: 'scroll', axis: 'x', speed, every };
  const gusts = along(h, 26, 9, (y, _cell, row) =>
    along((Math.ceil(w / every) + 2) * every, every, 7, (middle) => {
      const x = middle - every * (0.5 + scatter(row)) + way * 12;
      const tail = way * Math.min(60, 20 + Math.abs(force) / 50 + scatter(row * 3) * 16);
      const style = { opacity: row % 2 ? 0.85 : 0.65, animation };
      if (row % 2) return [0, 6].map((back) => line(chevron(x - way * back, y, way * 4, 0), AIR, 1.6, style));
      const curl = along(TAU * 0.85, 0.5, 11, (angle) => {
        const r = 6 - angle * 0.55;
        return [x + way * sin(angle) * r, y - 6 + cos(angle) * r];
      });
      return [line([x - tail, y, ...curl], AIR, 1.6, style)];
    }),
  );
  return {
    shapes: [rect(0, 0, w, h, 8, { fill: { light: '#4fc3ff', dark: '#9fdcff' }, opacity: 0.1 }), ...gusts],
  };
}
