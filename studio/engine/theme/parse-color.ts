import {
  modeHsl,
  modeHwb,
  modeLab,
  modeLch,
  modeOklab,
  modeOklch,
  modeP3,
  modeRgb,
  useMode,
  type Rgb,
} from 'culori/fn';
import type { Color } from '../maths/color';
import { clamp } from '../maths/geometry';

const toRgb = useMode(modeRgb);
for (const mode of [modeHsl, modeHwb, modeLab, modeLch, modeOklab, modeOklch, modeP3]) useMode(mode);

/** The library takes hex digits with no `#`, so it would read "bed" and "decade" as colours. CSS does not. */
export const lacksHash = (text: string): boolean =>
  /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text.trim());

function readRgb(text: string): Rgb | undefined {
  try {
    return toRgb(text.trim().toLowerCase());
  } catch {
    // The library throws on some half-typed colours, such as "rgb(0e)".
    return undefined;
  }
}

/** Any CSS colour, clipped to sRGB. Channels are whole numbers, so that every host reads the same one. */
export function parseColor(text: string): Color | undefined {
  const rgb = lacksHash(text) || text.length > 200 ? undefined : readRgb(text);
  if (!rgb) return undefined;
  const byte = (channel: number | undefined): number => Math.round(clamp(channel || 0, 0, 1) * 255);
  return [byte(rgb.r), byte(rgb.g), byte(rgb.b), clamp(rgb.alpha ?? 1, 0, 1)];
}
