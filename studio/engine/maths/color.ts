import { clamp } from './geometry';

/** sRGB from 0 to 255, then alpha from 0 to 1. */
export type Color = readonly [red: number, green: number, blue: number, alpha: number];

/** As CSS mixes them: a transparent colour lends nothing of its hue. */
export function mixColors(from: Color, to: Color, share: number): Color {
  const alpha = from[3] + (to[3] - from[3]) * share;
  const lean = alpha > 0 ? (to[3] * share) / alpha : share;
  return [
    from[0] + (to[0] - from[0]) * lean,
    from[1] + (to[1] - from[1]) * lean,
    from[2] + (to[2] - from[2]) * lean,
    alpha,
  ];
}

/** The colour `share` of the way along evenly spaced stops. */
export function colorAt(stops: readonly Color[], share: number): Color {
  if (stops.length === 1) return stops[0];
  const place = clamp(share, 0, 1) * (stops.length - 1);
  const before = Math.min(Math.floor(place), stops.length - 2);
  return mixColors(stops[before], stops[before + 1], place - before);
}

/** With its alpha multiplied by `share`. */
export const fade = ([red, green, blue, alpha]: Color, share: number): Color => [
  red,
  green,
  blue,
  alpha * share,
];

/** Toward white for a positive `amount`, and toward black for a negative one. */
export function shade(color: Color, amount: number): Color {
  const pole = amount > 0 ? 255 : 0;
  return mixColors(color, [pole, pole, pole, color[3]], Math.abs(amount));
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const hex = (value: number): string => BYTES[Math.round(clamp(value, 0, 255))];

/** `#rrggbb`, with `aa` unless it is opaque. */
export const toHex = ([red, green, blue, alpha]: Color): string =>
  `#${hex(red)}${hex(green)}${hex(blue)}${alpha < 1 ? hex(alpha * 255) : ''}`;
