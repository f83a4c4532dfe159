import { cos, sin, TAU, type Look, type Size } from 'playproof/plugin';
import { badgeAt } from './badge';
import { along, disc, polygon, star } from './pattern';

/** Sunstone that bears a sun, or moonstone that bears a moon. */
export function schemeLook(size: Size, only: 'light' | 'dark'): Look {
  const { x, y } = badgeAt(size, 'last');
  const isDay = only === 'light';
  const [ground, emblem] = isDay ? ['#a8480f', '#ffe9a3'] : ['#2b2070', '#f1ebff'];
  const rays = along(TAU, TAU / 16, 16, (angle, _cell, index) => {
    const r = index % 2 ? 3.7 : 6.4;
    return [x + cos(angle) * r, y + sin(angle) * r];
  });
  const sign = isDay
    ? [polygon(rays, { fill: emblem })]
    : [disc(x, y, 5.2, { fill: emblem }), disc(x + 2.4, y - 1.6, 4.2, { fill: ground })];
  // Motes of sunlight, or stars.
  const specks = along(size.w - 32, 15, 16, (at, _cell, index) => {
    const r = index % 2 ? 2.2 : 3.6;
    const style = { fill: emblem, opacity: 0.8 };
    return size.w < 44 ? [] : [isDay ? disc(at + 4, y, r * 0.6, style) : star(at + 4, y, r, style)];
  });
  return {
    onTop: true,
    material: { color: isDay ? '#f09c1f' : '#9a7df5', roughness: 0.4 },
    shapes: [
      ...specks,
      disc(x, y, 8.5, { fill: ground, stroke: emblem, strokeWidth: 1.2, glow: 0.4 }),
      ...sign,
    ],
  };
}
