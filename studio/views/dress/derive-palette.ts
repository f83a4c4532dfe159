// A legible scene from any colours at all. A theme chooses the hues; the scheme chooses how light each thing is.
import type { Scheme } from '../../engine/level/document';
import { colorAt, type Color } from '../../engine/maths/color';
import { clamp } from '../../engine/maths/geometry';
import { PALETTES, type Palette } from '../palette';
import type { Swatch } from './swatch';
import { chromaOf, distance, hexOf, mix, relit, toneOf, toneOfHex, type Tone } from './tone';

type Span = readonly [least: number, most: number];

/** Lightnesses. Those of the sky and the ridges are in the palette's order. */
interface Lighting {
  sky: readonly number[];
  ridges: readonly number[];
  cloud: number;
  body: Span;
  /** How much darker a block's shaded parts are. */
  shade: number;
  accent: Span;
}

const LIGHTINGS = {
  dark: {
    sky: [0.17, 0.23, 0.31, 0.43],
    ridges: [0.33, 0.28, 0.23, 0.18],
    cloud: 0.54,
    body: [0.46, 0.66],
    shade: 0.06,
    accent: [0.76, 0.88],
  },
  light: {
    sky: [0.83, 0.89, 0.94, 0.92],
    ridges: [0.84, 0.79, 0.74, 0.69],
    cloud: 1,
    body: [0.3, 0.52],
    shade: 0.12,
    accent: [0.62, 0.84],
  },
  /** By day a pale material stays pale, or it would not be itself, and the scene is lit less to set it off. */
  pale: {
    sky: [0.72, 0.77, 0.81, 0.84],
    ridges: [0.77, 0.72, 0.68, 0.63],
    cloud: 0.97,
    body: [0.95, 0.97],
    shade: 0.03,
    accent: [0.5, 0.62],
  },
} satisfies Record<string, Lighting>;

const SCENERY_CHROMA = 0.075;

const isIcy = ({ a, b }: Tone): boolean => a < -0.008 && b < -0.008;

/** Pale blue is left out: it would pass for ice. */
const isPale = (tone: Tone): boolean => tone.l > 0.8 && !isIcy(tone);

/** Of the colours of fire. A block of such a material has cooled to a crust, or no one would dare stand on it. */
const isHot = ({ a, b }: Tone, glows: boolean): boolean => a > (glows ? 0.045 : 0.105) && b > 0;

/**
 * The colours of the built-in mechanics and hazards, and how far a plain block must keep from them.
 * e2e/dressing.test.ts measures the result against their real looks.
 */
const TAKEN = [
  {
    clearance: 0.125,
    light: '#4fb4e6 #7fe3d6 #c433c9 #c07f48 #f09c1f #4a7fe0 #dc2446 #8f1740',
    dark: '#7fd4f7 #f07bf5 #d39d68 #9a7df5 #4676d6 #ff4566 #f2707f #8f1740',
  },
  // A belt, and a blinker at night, are known by their bright frames.
  { clearance: 0.06, light: '#2c2c48', dark: '#42466e #15798c' },
];
/** The grain lightens parts of a block by this much, and they must keep this share of the distance. */
const GLINT = { l: 0.11, share: 0.68 };

/** The nearest to what is wanted that is within the span and is no mechanic's colour. */
function clearTone(wanted: Tone, [least, most]: Span, scheme: Scheme): Tone {
  const taken = TAKEN.flatMap(({ clearance, [scheme]: colours }) =>
    colours.split(' ').map((colour) => ({ clearance, ...toneOfHex(colour) })),
  );
  const lackOf = (tone: Tone, share: number): number =>
    Math.max(0, ...taken.map((other) => other.clearance * share - distance(tone, other)));
  const ideal = relit(wanted, clamp(wanted.l, least, most), 0.13);
  let best = { tone: ideal, cost: Infinity };
  for (let l = least; l <= most; l += 0.01)
    for (const mostChroma of [0.13, 0.11, 0.09, 0.07, 0.05, 0.03, 0.01]) {
      const tone = relit(wanted, l, mostChroma);
      const lack = Math.max(lackOf(tone, 1), lackOf({ ...tone, l: l + GLINT.l }, GLINT.share));
      // A material is known by its hue more than by its lightness.
      const cost = distance({ ...tone, l: ideal.l }, ideal) + Math.abs(l - ideal.l) * 0.4 + lack * 10;
      if (cost < best.cost) best = { tone, cost };
    }
  return best.tone;
}

const meanTone = (stops: readonly Color[]): Tone =>
  stops.map(toneOf).reduce((mean, tone, index) => mix(mean, tone, 1 / (index + 1)));

/** `material` is the mean colour of the theme's picture. */
export function derivePalette(
  { roles, glows }: Omit<Swatch, 'pixels'>,
  material: Color,
  scheme: Scheme,
): Palette {
  const plain = PALETTES[scheme];
  // Layers may cover the surface altogether, so a role that only follows it takes the colour that is seen.
  const seen = (stops: readonly Color[]): readonly Color[] =>
    String(stops) === String(roles.surface) ? [material] : stops;
  const [platform, accent] = [meanTone(seen(roles.platform)), meanTone(roles.accent)];
  const backdrop = (share: number): Tone => toneOf(colorAt(seen(roles.backdrop), share));
  const isDimmed = scheme === 'light' && isPale(platform);
  const lighting: Lighting = LIGHTINGS[isDimmed ? 'pale' : scheme];
  const far = (tone: Tone, l: number): string => hexOf(relit(tone, l, SCENERY_CHROMA));

  // A little of the plain sky's blue and of its sunset keeps air in the scene, and the greyer it is the more.
  const sky = lighting.sky.map((l, band) => {
    const own = mix(backdrop(band / 3), accent, band === 3 ? 0.3 : 0);
    const air = clamp(0.62 - chromaOf(own) * 9, 0.24, 1);
    return far(mix(relit(own, l, SCENERY_CHROMA), toneOfHex(plain.sky[isDimmed ? 0 : band]), air), l);
  });
  const ridges = lighting.ridges.map((l, range) =>
    far(mix(backdrop(0.7 + range / 10), toneOfHex(sky[2]), 0.45 - range * 0.15), l),
  );
  const body = clearTone(
    isHot(platform, glows) ? relit(platform, 0.36, 0.035) : platform,
    lighting.body,
    scheme,
  );
  // A white edge on a blue block is how ice is known.
  const edge = isIcy(body) && accent.b < 0.03 ? lighting.accent[0] : clamp(accent.l, ...lighting.accent);
  // White that had to be dimmed would be a dead grey, so it takes some of the block's hue.
  const tinted = chromaOf(accent) < 0.03 ? mix(accent, body, clamp((accent.l - edge) * 4, 0, 0.6)) : accent;
  const top = relit(tinted, Math.abs(edge - body.l) < 0.16 ? body.l + 0.16 : edge, 0.11);
  return {
    ...plain,
    sky: sky as [string, string, string, string],
    ridges: ridges as [string, string, string, string],
    cloud: hexOf(relit(backdrop(0.3), lighting.cloud, scheme === 'dark' ? 0.06 : 0.005)),
    solid: {
      body: hexOf(body),
      shade: hexOf(relit(body, body.l - lighting.shade, 0.12)),
      top: hexOf(top),
      topLight: hexOf(relit(top, Math.min(0.97, top.l + 0.13), 0.08)),
    },
  };
}
