// What a board of cups is made of.
import { shade, type Color } from '../../engine/maths/color';
import type { Dressing } from '../board-view';
import { meanColor } from '../board/stain';
import { newSheet } from '../canvas/pen';

export interface Surface {
  picture?: HTMLCanvasElement;
  color: Color;
  frame: Color;
}

const PLAIN: Color = [176, 150, 118, 1];

export function surfaceOf(theme: Dressing['theme'] | undefined): Surface {
  if (!theme) return { color: PLAIN, frame: shade(PLAIN, -0.4) };
  const [pixels, frame] = [theme.maps.picture ?? theme.maps.color, theme.recipe.palette.frame[0]];
  if (!pixels) return { color: theme.recipe.base[0], frame };
  const sheet = newSheet(theme.size, theme.size);
  sheet.putImageData(new ImageData(pixels, theme.size), 0, 0);
  return { picture: sheet.canvas, color: meanColor(pixels), frame };
}
