// A block is painted once into a few layers, one for each run of shapes that move together. Blocks that look alike
// share them, so a frame costs an image or two a block.
import type { Scheme } from '../../engine/level/document';
import { frameSize } from '../../engine/level/frame';
import type { Scene, SceneBlock } from '../../engine/level/snapshot';
import type { Rect } from '../../engine/maths/geometry';
import type { Animation, Shape } from '../../engine/registry/look';
import type { Outfit } from '../palette';
import { newSheet, type Pen } from './pen';
import { boundsOf, paintShape } from './shapes';
import { paintSolid, SOLID_MARGIN } from './solid';

/** In device pixels. Past either, a layer is painted afresh on each frame. */
const LARGEST_SPRITE = 4e6;
const ALL_SPRITES = 24e6;

export interface Layer {
  bounds: Rect;
  animation?: Animation;
  /** The device pixels that it holds on to. */
  pixels: number;
  paint(pen: Pen): void;
}

function runsOf({ looks }: SceneBlock): Shape[][] {
  const ordered = [...looks].sort((a, b) => Number(!!a.onTop) - Number(!!b.onTop));
  // The first run is still, and goes on the same sprite as the body.
  const runs: Shape[][] = [[]];
  let last: string | undefined;
  for (const shape of ordered.flatMap((look) => look.shapes)) {
    const animation = JSON.stringify(shape.animation);
    if (animation !== last || shape.animation?.type === 'spin') runs.push([]);
    runs.at(-1)!.push(shape);
    last = animation;
  }
  return runs;
}

export class Sprites {
  private scene: Scene | undefined;
  private scheme: Scheme = 'dark';
  private outfit!: Outfit;
  private scale = 0;
  private pixels = 0;
  private byBlock = new Map<SceneBlock, Layer[]>();
  private byLook = new Map<string, Layer[]>();
  /** Those of the scene before, most of which an edit or a resize leaves as they were. */
  private spare = new Map<string, Layer[]>();

  prepare(scene: Scene, scheme: Scheme, outfit: Outfit, scale: number): void {
    const stillFit = scheme === this.scheme && outfit === this.outfit && scale === this.scale;
    if (stillFit && scene === this.scene) return;
    this.spare = stillFit ? this.byLook : new Map();
    this.byLook = new Map();
    this.byBlock.clear();
    Object.assign(this, { scene, scheme, outfit, scale, pixels: 0 });
  }

  layersOf(block: SceneBlock): Layer[] {
    let layers = this.byBlock.get(block);
    if (layers) return layers;
    const key = JSON.stringify([block.kind, frameSize(block.rest, block.facing), block.looks]);
    layers = this.byLook.get(key);
    if (!layers) {
      layers = this.spare.get(key) ?? this.build(block);
      this.byLook.set(key, layers);
      for (const layer of layers) this.pixels += layer.pixels;
    }
    this.byBlock.set(block, layers);
    return layers;
  }

  private build(block: SceneBlock): Layer[] {
    const { scheme, outfit, scale } = this;
    const size = frameSize(block.rest, block.facing);
    const material = block.looks.findLast((look) => look.material)?.material;
    return runsOf(block).flatMap((shapes, index) => {
      const hasBody = index === 0 && block.kind === 'solid';
      const body: Shape[] = hasBody ? [{ type: 'rect', x: 0, y: 0, ...size, strokeWidth: SOLID_MARGIN }] : [];
      const bounds = boundsOf([...body, ...shapes]);
      if (!(bounds.w > 0 && bounds.h > 0)) return [];
      const paint = (pen: Pen): void => {
        if (hasBody) paintSolid(pen, size, scheme, outfit, material);
        for (const shape of shapes) paintShape(pen, shape, scheme, scale);
      };
      return this.bake({ bounds, animation: shapes[0]?.animation, pixels: 0, paint });
    });
  }

  private bake(layer: Layer): Layer {
    const { scale } = this;
    const { bounds } = layer;
    const [x, y] = [Math.floor(bounds.x * scale), Math.floor(bounds.y * scale)];
    const [w, h] = [Math.ceil(bounds.w * scale) + 1, Math.ceil(bounds.h * scale) + 1];
    if (w * h > LARGEST_SPRITE || Math.max(w, h) > 8000 || this.pixels > ALL_SPRITES) return layer;
    const sheet = newSheet(w, h);
    sheet.setTransform(scale, 0, 0, scale, -x, -y);
    layer.paint(sheet);
    const paint = (pen: Pen): void => pen.drawImage(sheet.canvas, x / scale, y / scale, w / scale, h / scale);
    return { ...layer, pixels: w * h, paint };
  }
}
