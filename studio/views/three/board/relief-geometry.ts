// Resin and tubes of light, laid along their painted paths, down into the cups, as far as the field's edge.
import { Color, Float32BufferAttribute, type BufferGeometry } from 'three';
import type { BoardLayout } from '../../../engine/board/layout';
import type { Relief } from '../../../engine/theme/paint/relief';
import { MeshBuilder } from './mesh-builder';
import { linear } from './surface-material';

interface Section {
  /** From -1 to 1 of the half width, with the height there as a share of `rise`. */
  cut: [across: number, height: number][];
  rise(width: number): number;
  /** The longest step along it, in px. */
  stride: number;
}

const cutAt = (places: number[], height: (across: number) => number): Section['cut'] =>
  [...places.map((at) => -at).reverse(), 0, ...places].map((across) => [across, height(Math.abs(across))]);

export const MOST_RISE = 3;

const RESIN: Section = {
  cut: cutAt(
    [0.14, 0.28, 0.42, 0.55, 0.67, 0.78, 0.87, 0.94, 0.98, 1],
    (across) => (1 - across ** 2.6) ** 0.7,
  ),
  rise: (width) => Math.min(MOST_RISE, width * 0.2),
  stride: 2,
};
const TUBE: Section = {
  cut: cutAt([0.7, 1], (across) => Math.sqrt(1 - across * across)),
  rise: (width) => Math.min(MOST_RISE, 0.35 + width * 0.45),
  stride: 3,
};

/** It ends under the trim. */
const OVERLAP = 1;
/** The tube is the hot middle of a crack, whose painted edges stay in view. */
const TUBE_WIDTH = 0.7;
const FAINTEST_LIGHT = 0.1;

/** Calls `onPoint` for each point that it adds, with its height in the section. */
function lay(
  mesh: MeshBuilder,
  layout: BoardLayout,
  { points, widths }: Relief,
  section: Section,
  breadth: number,
  onPoint?: (height: number) => void,
): void {
  const last = widths.length - 1;
  const headingAt = (at: number, axis: number): number =>
    points[2 * Math.min(last, at + 1) + axis] - points[2 * Math.max(0, at - 1) + axis];
  let previousRow: number | undefined;
  for (let at = 0; at < last; at++) {
    const [dx, dy] = [points[2 * at + 2] - points[2 * at], points[2 * at + 3] - points[2 * at + 1]];
    const steps = Math.max(1, Math.ceil(Math.hypot(dx, dy) / section.stride));
    for (let step = 0; step < steps + (at === last - 1 ? 1 : 0); step++) {
      const share = step / steps;
      const [x, y] = [points[2 * at] + dx * share, points[2 * at + 1] + dy * share];
      const width = breadth * (widths[at] + (widths[at + 1] - widths[at]) * share);
      if (layout.edgeAt(x, y).offset > width / 2 + section.stride + OVERLAP) {
        previousRow = undefined;
        continue;
      }
      const [aheadX, aheadY] = [0, 1].map(
        (axis) => headingAt(at, axis) * (1 - share) + headingAt(at + 1, axis) * share,
      );
      const half = width / 2 / (Math.hypot(aheadX, aheadY) || 1);
      const isEnd = (at === 0 && step === 0) || share === 1;
      const row = mesh.count;
      for (const [across, height] of section.cut) {
        let [px, py] = [x + aheadY * half * across, y - aheadX * half * across];
        const { offset, outX, outY } = layout.edgeAt(px, py);
        if (offset > OVERLAP) [px, py] = [px - outX * (offset - OVERLAP), py - outY * (offset - OVERLAP)];
        const floor = layout.form === 'cups' ? layout.heightAt(px, py) : 0;
        mesh.add(px, py, floor + 0.05 + (isEnd ? 0 : height * section.rise(width)));
        onPoint?.(height);
      }
      if (previousRow !== undefined) mesh.join(previousRow, row, section.cut.length);
      previousRow = row;
    }
  }
}

export function resinGeometry(reliefs: readonly Relief[], layout: BoardLayout): BufferGeometry {
  const mesh = new MeshBuilder();
  for (const relief of reliefs) if (relief.form === 'resin') lay(mesh, layout, relief, RESIN, 1);
  return mesh.build();
}

/** Its vertex colours are the light to add. A crack that gives next to none has no tube. */
export function tubeGeometry(reliefs: readonly Relief[], layout: BoardLayout): BufferGeometry {
  const mesh = new MeshBuilder();
  const colors: number[] = [];
  const point = new Color();
  for (const relief of reliefs) {
    const [red, green, blue, alpha] = relief.color;
    const strength = relief.glow * alpha;
    if (relief.form !== 'tube' || (Math.max(red, green, blue) / 255) * strength < FAINTEST_LIGHT) continue;
    const light = linear(relief.color).multiplyScalar(strength ** 1.5);
    // Each channel spills into the next, as in a photograph: red burns to yellow along the ridge.
    const ridge = new Color(
      light.r + 0.05 * light.b,
      light.g + 0.03 * (light.r + light.b),
      light.b + 0.1 * light.g,
    );
    lay(mesh, layout, relief, TUBE, TUBE_WIDTH, (height) => {
      point.copy(height === 1 ? ridge : light).multiplyScalar(height === 1 ? 1 : 0.25 * height);
      colors.push(point.r, point.g, point.b);
    });
  }
  return mesh
    .build([])
    .deleteAttribute('normal')
    .setAttribute('color', new Float32BufferAttribute(colors, 3));
}
