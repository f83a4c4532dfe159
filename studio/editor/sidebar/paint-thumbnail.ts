import { SIDES } from '../../engine/theme/document';
import type { RecipeDocument, ThemeRuntime } from '../../engine/theme/protocol';
import { paintMarble } from '../../views/board';
import type { Resolved } from '../store';
import { THUMBNAIL } from './PaintedThumbnail';

/** Wider than the thumbnail, which shows its middle: shrunk whole, a fine grain would be lost. */
const THEME_SIZE = 160;
const MARBLE_SIZE = 64;

type Painter = (
  painter: ThemeRuntime,
  resolved: Resolved,
  pen: CanvasRenderingContext2D,
  scale: number,
) => Promise<void>;

export const PAINTERS: Record<RecipeDocument['kind'], Painter> = {
  async theme(painter, { theme }, pen, scale) {
    const [{ width, height }, size] = [pen.canvas, THEME_SIZE * scale];
    const { picture } = await painter.paint(theme, size, ['picture']);
    pen.putImageData(new ImageData(picture, size), (width - size) / 2, (height - size) / 2);
  },

  async skin(painter, { skin }, pen, scale) {
    const [{ width, height }, size] = [pen.canvas, MARBLE_SIZE * scale];
    for (const [index, side] of SIDES.entries()) {
      const maps = await painter.paint(skin[side], size, ['picture']);
      const painted = { recipe: skin[side], size, maps };
      paintMarble(pen, painted, width * (0.26 + 0.48 * index), height / 2, width * 0.22);
    }
  },
};

export async function paintThumbnail(
  painter: ThemeRuntime,
  kind: RecipeDocument['kind'],
  resolved: Resolved,
  scale = 1,
): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: THUMBNAIL.width * scale,
    height: THUMBNAIL.height * scale,
  });
  await PAINTERS[kind](painter, resolved, canvas.getContext('2d', { willReadFrequently: true })!, scale);
  return canvas.toDataURL();
}
