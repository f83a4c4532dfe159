import { SIDES } from '../../engine/theme/document';
import type { RecipeDocument, ThemeRuntime } from '../../engine/theme/protocol';
import { paintMarble } from '../../views/board';
import type { Resolved } from '../store';
import { THUMBNAIL } from './PaintedThumbnail';

/** Wider than the thumbnail, which shows its middle: shrunk whole, a fine grain would be lost. */
const THEME_SIZE = 160;
const MARBLE_SIZE = 64;

type Painter = (painter: ThemeRuntime, resolved: Resolved, pen: CanvasRenderingContext2D) => Promise<void>;

const { width, height } = THUMBNAIL;

export const PAINTERS: Record<RecipeDocument['kind'], Painter> = {
  async theme(painter, { theme }, pen) {
    const { picture } = await painter.paint(theme, THEME_SIZE, ['picture']);
    pen.putImageData(new ImageData(picture, THEME_SIZE), (width - THEME_SIZE) / 2, (height - THEME_SIZE) / 2);
  },

  async skin(painter, { skin }, pen) {
    for (const [index, side] of SIDES.entries()) {
      const maps = await painter.paint(skin[side], MARBLE_SIZE, ['picture']);
      const painted = { recipe: skin[side], size: MARBLE_SIZE, maps };
      paintMarble(pen, painted, width * (0.26 + 0.48 * index), height / 2, width * 0.22);
    }
  },
};

export async function paintThumbnail(
  painter: ThemeRuntime,
  kind: RecipeDocument['kind'],
  resolved: Resolved,
): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), THUMBNAIL);
  await PAINTERS[kind](painter, resolved, canvas.getContext('2d', { willReadFrequently: true })!);
  return canvas.toDataURL();
}
