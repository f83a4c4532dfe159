// The board's colours, before any light: the theme's texture, and the rim stained in its palette.
import type { BoardLayout } from '../../engine/board/layout';
import { RIM, TILE_RIM, type RimPart } from '../../engine/board/profile';
import { toHex } from '../../engine/maths/color';
import { TEXTURE_SIZE } from '../../engine/registry/drawing';
import type { Theme } from '../../engine/theme/recipe';
import type { Painted } from '../board-view';
import { greyOf } from './lettering';
import type { Placement } from './placement';
import { blankSheet, traceLoop, type Pen } from './sheet';
import { meanColor, stainFor } from './stain';

/** The share of the texture's detail that shows in each part, from the outermost. */
const GRAIN: [RimPart, number][] = [
  ['frame', 0.26],
  ['gutter', 0.18],
  ['trim', 0.12],
];

export class Slab {
  private readonly texture = blankSheet(1);
  private loaded: { theme: Painted<Theme>; grey: number } | undefined;

  paint(pen: Pen, theme: Painted<Theme>, layout: BoardLayout, placement: Placement): void {
    const grey = this.load(theme);
    const rim: Partial<typeof RIM> = layout.form === 'tiles' ? TILE_RIM : RIM;
    placement.applyTo(pen);
    pen.save();
    pen.beginPath();
    // Short of the edge, so that a pale texture leaves no fringe round a dark frame.
    traceLoop(pen, layout.outline(layout.rimWidth - 1));
    pen.clip();
    pen.drawImage(this.texture.canvas, 0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
    // The rim keeps only the texture's light and dark: a blue river would turn a brown frame grey.
    traceLoop(pen, layout.outline(0.5));
    pen.globalCompositeOperation = 'saturation';
    pen.fillStyle = 'grey';
    pen.fill('evenodd');
    pen.restore();
    for (const [part, grain] of GRAIN) {
      const band = rim[part];
      if (!band) continue;
      const stops = theme.recipe.palette[part].map((stop) => toHex(stainFor(stop, grey, grain)));
      const gradient = pen.createLinearGradient(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
      stops.forEach((stop, at) => gradient.addColorStop(at / Math.max(1, stops.length - 1), stop));
      pen.fillStyle = stops.length > 1 ? gradient : stops[0];
      pen.beginPath();
      traceLoop(pen, layout.outline(band[0]));
      traceLoop(pen, layout.outline(band[1] + (part === 'frame' ? 0 : 0.5)));
      pen.fill('evenodd');
    }
    pen.resetTransform();
  }

  /** Returns the texture's mean grey. */
  private load(theme: Painted<Theme>): number {
    if (this.loaded?.theme === theme) return this.loaded.grey;
    const pixels = theme.maps.picture ?? theme.maps.color;
    const image = pixels
      ? new ImageData(pixels, theme.size)
      : new ImageData(Uint8ClampedArray.of(...theme.recipe.base[0].slice(0, 3), 255), 1);
    const { canvas } = this.texture;
    if (canvas.width !== image.width) canvas.width = canvas.height = image.width;
    this.texture.putImageData(image, 0, 0);
    this.loaded = { theme, grey: greyOf(meanColor(image.data)) };
    return this.loaded.grey;
  }
}
