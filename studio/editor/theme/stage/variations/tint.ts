// Shifts all the colours of a recipe together, so that those that went well together still do.
import {
  clampChroma,
  formatHex,
  formatHex8,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeRgb,
  useMode as addMode,
} from 'culori/fn';
import { clamp } from '../../../../engine/maths/geometry';
import type { Random } from '../../../../engine/maths/random';
import type { WrittenColors } from '../../../../engine/theme/document';
import { parseColor } from '../../../../engine/theme/parse-color';

for (const mode of [modeRgb, modeLrgb]) addMode(mode);
const [toOklab, toOklch] = [addMode(modeOklab), addMode(modeOklch)];

/** At the full amount, in OKLab. The cast is what gives a grey some colour. */
const MOST_TURN = Math.PI * 0.75;
const MOST_CHROMA_FACTOR = 1.7;
const MOST_LIGHTNESS = 0.12;
const MOST_CAST = 0.05;

/** Colours of one `family` shift alike. `$names` stay, and follow the palette. */
export type Tinter = (colors: WrittenColors, family?: string) => WrittenColors;

export const createTinter =
  (randomFor: (name: string) => Random, amount: number): Tinter =>
  (colors, family = '') => {
    const random = randomFor(`tint ${family}`);
    const [turn, chroma, light, castA, castB] = Array.from({ length: 5 }, () =>
      random.between([-amount, amount]),
    );
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of(turn * MOST_TURN) * MOST_CHROMA_FACTOR ** chroma);
    function tinted(text: string): string {
      const color = text.startsWith('$') ? undefined : parseColor(text);
      // Pure black, white and mid-grey are shade and light, with a set meaning in the blend modes.
      const isNeutral =
        color && color[0] === color[1] && color[1] === color[2] && [0, 128, 255].includes(color[0]);
      if (!color || isNeutral || color[3] === 0) return text;
      const { l, a, b } = toOklab({ mode: 'rgb', r: color[0] / 255, g: color[1] / 255, b: color[2] / 255 });
      // Nothing at black and white, and most between them, which keeps stops in their order.
      const room = 4 * l * (1 - l);
      const shifted = toOklch({
        mode: 'oklab',
        l: clamp(l + light * MOST_LIGHTNESS * room, 0, 1),
        a: a * cos - b * sin + castA * MOST_CAST * room,
        b: a * sin + b * cos + castB * MOST_CAST * room,
        alpha: color[3],
      });
      return (color[3] < 1 ? formatHex8 : formatHex)(clampChroma(shifted, 'oklch'));
    }
    return typeof colors === 'string' ? tinted(colors) : colors.map(tinted);
  };
