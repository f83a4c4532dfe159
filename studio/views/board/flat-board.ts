import type { BoardLayout } from '../../engine/board/layout';
import { RIM, RIM_WIDTH, type RimPart } from '../../engine/board/profile';
import { toHex, type Color } from '../../engine/maths/color';
import { TEXTURE_SIZE } from '../../engine/registry/drawing';
import type { Theme } from '../../engine/theme/recipe';
import type { BoardPicture, Dressing, Painted } from '../board-view';
import { paintCarving } from './carving';
import { paintHint } from './hints';
import { spritesOf } from './marble-sprites';
import { piecesOf } from './pieces';
import { paintBallShadow, paintBoardShadow } from './shadows';
import { blankSheet, traceLoop, type Pen } from './sheet';
import { meanColor, stainFor } from './stain';

/** The share of the texture's detail that shows in each part, from the outermost. */
const GRAIN: [RimPart, number][] = [
  ['frame', 0.26],
  ['gutter', 0.18],
  ['trim', 0.12],
];
const BOARD_SHADOWS = [
  { fall: 4, blur: 8, opacity: 0.34 },
  { fall: 1, blur: 2, opacity: 0.4 },
];
const MARBLE_SHADOWS = [
  { fall: 0.38, blur: 0.34, opacity: 0.52 },
  { fall: 0.07, blur: 0.12, opacity: 0.45 },
];

/** The board's own shadow is as soft at this size as at any. */
const SHADOW_SIZE = 320;

/** Draws the board on a square canvas, and keeps what a new theme or a new position would not change. */
export class FlatBoard {
  private readonly texture = blankSheet(1);
  private loaded: { theme: Painted<Theme>; mean: Color } | undefined;
  private carved: { layout: BoardLayout; size: number; light: Pen } | undefined;
  private covered: { inputs: unknown[]; cover: Pen } | undefined;

  constructor(private readonly pen: Pen) {}

  paint({ theme, skin }: Dressing, picture: BoardPicture, layout: BoardLayout): void {
    const { pen } = this;
    const size = pen.canvas.width;
    const scale = size / TEXTURE_SIZE;
    pen.resetTransform();
    pen.clearRect(0, 0, size, size);
    pen.scale(scale, scale);
    this.paintColors(theme, layout);
    pen.resetTransform();

    const inputs = [size, layout, picture, skin.black, skin.white, JSON.stringify(theme.recipe.palette)];
    if (!this.covered?.inputs.every((input, at) => input === inputs[at])) {
      const cover = this.covered?.cover.canvas.width === size ? this.covered.cover : blankSheet(size);
      this.paintCover(cover, { theme, skin }, picture, layout);
      this.covered = { inputs, cover };
    }
    pen.drawImage(this.covered.cover.canvas, 0, 0);
  }

  /** All that lies over the texture, which a change to a layer leaves as it is. */
  private paintCover(pen: Pen, { theme, skin }: Dressing, picture: BoardPicture, layout: BoardLayout): void {
    const size = pen.canvas.width;
    const scale = size / TEXTURE_SIZE;
    pen.reset();
    pen.scale(scale, scale);
    pen.drawImage(this.lightFor(layout, size), 0, 0, TEXTURE_SIZE, TEXTURE_SIZE);

    const pieces = piecesOf(picture, layout);
    for (const piece of pieces) paintBallShadow(pen, piece, layout.marbleRadius, MARBLE_SHADOWS);
    for (const hint of picture.hints)
      paintHint(pen, hint.type, theme.recipe.palette, layout.centreOf(hint), layout.marbleRadius);
    pen.resetTransform();
    for (const { x, y, side, seed } of pieces) {
      const sprite = spritesOf(skin[side], layout.marbleRadius * scale).get(seed);
      pen.drawImage(
        sprite,
        Math.round(x * scale - sprite.width / 2),
        Math.round(y * scale - sprite.width / 2),
      );
    }
  }

  /** Returns the texture's mean colour. */
  private load(theme: Painted<Theme>): Color {
    if (this.loaded?.theme === theme) return this.loaded.mean;
    const pixels = theme.maps.picture ?? theme.maps.color;
    const image = pixels
      ? new ImageData(pixels, theme.size)
      : new ImageData(Uint8ClampedArray.of(...theme.recipe.base[0].slice(0, 3), 255), 1);
    const { canvas } = this.texture;
    if (canvas.width !== image.width) canvas.width = canvas.height = image.width;
    this.texture.putImageData(image, 0, 0);
    this.loaded = { theme, mean: meanColor(image.data) };
    return this.loaded.mean;
  }

  private paintColors(theme: Painted<Theme>, layout: BoardLayout): void {
    const { pen } = this;
    const [red, green, blue] = this.load(theme);
    const grey = 0.3 * red + 0.59 * green + 0.11 * blue;
    pen.save();
    pen.beginPath();
    // Short of the edge, so that a pale texture leaves no fringe round a dark frame.
    traceLoop(pen, layout.outline(RIM_WIDTH - 1));
    pen.clip();
    pen.drawImage(this.texture.canvas, 0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
    // The rim keeps only the texture's light and dark: a blue river would turn a brown frame grey.
    traceLoop(pen, layout.outline(0.5));
    pen.globalCompositeOperation = 'saturation';
    pen.fillStyle = 'grey';
    pen.fill('evenodd');
    pen.restore();
    for (const [part, grain] of GRAIN) {
      const stops = theme.recipe.palette[part].map((stop) => toHex(stainFor(stop, grey, grain)));
      const gradient = pen.createLinearGradient(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
      stops.forEach((stop, at) => gradient.addColorStop(at / Math.max(1, stops.length - 1), stop));
      pen.fillStyle = stops.length > 1 ? gradient : stops[0];
      pen.beginPath();
      traceLoop(pen, layout.outline(RIM[part][0]));
      traceLoop(pen, layout.outline(RIM[part][1] + (part === 'frame' ? 0 : 0.5)));
      pen.fill('evenodd');
    }
  }

  /** The carving, and the shadow round the board. */
  private lightFor(layout: BoardLayout, size: number): HTMLCanvasElement {
    if (this.carved?.layout !== layout || this.carved.size !== size) {
      const shadow = blankSheet(SHADOW_SIZE);
      shadow.scale(SHADOW_SIZE / TEXTURE_SIZE, SHADOW_SIZE / TEXTURE_SIZE);
      paintBoardShadow(shadow, layout, BOARD_SHADOWS);
      const light = paintCarving(layout, size);
      light.beginPath();
      light.rect(0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
      traceLoop(light, layout.outline(RIM_WIDTH));
      light.clip('evenodd');
      light.drawImage(shadow.canvas, 0, 0, TEXTURE_SIZE, TEXTURE_SIZE);
      this.carved = { layout, size, light };
    }
    return this.carved.light.canvas;
  }
}
