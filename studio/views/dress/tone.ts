// Colours as the eye weighs them: Oklab, where a distance of 0.02 is just noticeable.
import { convertOklabToRgb, convertRgbToOklab } from 'culori/fn';
import { toHex, type Color } from '../../engine/maths/color';

/** Lightness from 0 to 1, then green to red, and blue to yellow. */
export interface Tone {
  l: number;
  a: number;
  b: number;
}

export const toneOf = ([red, green, blue]: Color): Tone =>
  convertRgbToOklab({ r: red / 255, g: green / 255, b: blue / 255 });

export function toneOfHex(hex: string): Tone {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return toneOf([red, green, blue, 1]);
}

export function hexOf(tone: Tone): string {
  const { r, g, b } = convertOklabToRgb(tone);
  return toHex([r * 255, g * 255, b * 255, 1]);
}

export const chromaOf = ({ a, b }: Tone): number => Math.hypot(a, b);

export const distance = (one: Tone, other: Tone): number =>
  Math.hypot(one.l - other.l, one.a - other.a, one.b - other.b);

export const mix = (from: Tone, to: Tone, share: number): Tone => ({
  l: from.l + (to.l - from.l) * share,
  a: from.a + (to.a - from.a) * share,
  b: from.b + (to.b - from.b) * share,
});

/** Red is for hazards, so nothing else may go further toward it than this share of its own limit. */
const MOST_RED = 0.55;

/** The same hue at another lightness, with no more than so much chroma. */
export function relit(tone: Tone, l: number, mostChroma: number): Tone {
  // A dark colour has little chroma to measure, and would turn grey if that did not grow with its light.
  const growth = Math.max(1, Math.min(1.8, l / (tone.l + 0.01)));
  const share = Math.min(growth, mostChroma / chromaOf(tone), (mostChroma * MOST_RED) / Math.max(0, tone.a));
  return { l, a: tone.a * share, b: tone.b * share };
}
