import type { Scheme } from '../../engine/level/document';
import type { Color } from '../../engine/maths/color';
import { newSheet } from '../canvas/pen';
import type { Dressing, Outfit } from '../palette';
import { derivePalette } from './derive-palette';
import { grainOf, meanOf } from './grain';
import { sideOf, type Swatch, type Swatches } from './swatch';

function grainSheet(swatch: Swatch, mean: Color): HTMLCanvasElement {
  const side = sideOf(swatch);
  const pen = newSheet(side, side);
  pen.putImageData(new ImageData(grainOf(swatch.pixels, mean), side), 0, 0);
  return pen.canvas;
}

function outfitOf(swatch: Swatch, scheme: Scheme, grain?: HTMLCanvasElement): Outfit {
  const mean = meanOf(swatch.pixels);
  return { palette: derivePalette(swatch, mean, scheme), grain: grain ?? grainSheet(swatch, mean) };
}

export function dressingOf({ light, dark }: Swatches): Dressing {
  const day = outfitOf(light, 'light');
  return { light: day, dark: outfitOf(dark, 'dark', dark === light ? day.grain : undefined) };
}
