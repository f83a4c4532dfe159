import type { Scheme } from '../../engine/level/document';
import { newSheet } from '../canvas/pen';
import type { Dressing, Outfit } from '../palette';
import { derivePalette } from './derive-palette';
import { grainOf, meanOf } from './grain';
import { sideOf, type Swatch, type Swatches } from './swatch';

function outfitOf(swatch: Swatch, scheme: Scheme): Outfit {
  const mean = meanOf(swatch.pixels);
  const palette = derivePalette(swatch, mean, scheme);
  const side = sideOf(swatch);
  const pen = newSheet(side, side);
  pen.putImageData(new ImageData(grainOf(swatch.pixels, mean), side), 0, 0);
  return { palette, grain: pen.canvas };
}

export const dressingOf = ({ light, dark }: Swatches): Dressing => ({
  light: outfitOf(light, 'light'),
  dark: outfitOf(dark, 'dark'),
});
