// The separable blend modes of CSS, each as a table, which makes them all cost the same per pixel.
import type { BlendMode } from '../../registry/layer';

type Formula = (under: number, over: number) => number;

const screen: Formula = (under, over) => under + over - under * over;
const hardLight: Formula = (under, over) => (over <= 0.5 ? 2 * under * over : screen(under, 2 * over - 1));

function softLight(under: number, over: number): number {
  if (over <= 0.5) return under - (1 - 2 * over) * under * (1 - under);
  const lifted = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : Math.sqrt(under);
  return under + (2 * over - 1) * (lifted - under);
}

const FORMULAS: Record<Exclude<BlendMode, 'normal' | 'none'>, Formula> = {
  multiply: (under, over) => under * over,
  screen,
  overlay: (under, over) => hardLight(over, under),
  'soft-light': softLight,
  'hard-light': hardLight,
  darken: Math.min,
  lighten: Math.max,
  'color-dodge': (under, over) => (under === 0 ? 0 : under / (1 - over)),
  'color-burn': (under, over) => (under === 1 ? 1 : 1 - (1 - under) / over),
  difference: (under, over) => Math.abs(under - over),
};

const tables = new Map<BlendMode, Uint8ClampedArray>();

/** The blended byte is at `over × 256 + under`. */
export function blendTable(mode: keyof typeof FORMULAS): Uint8ClampedArray {
  if (!tables.has(mode)) {
    const table = new Uint8ClampedArray(0x10000);
    for (let at = 0; at < table.length; at++)
      table[at] = FORMULAS[mode]((at & 255) / 255, (at >> 8) / 255) * 255;
    tables.set(mode, table);
  }
  return tables.get(mode)!;
}
