// A ray meets cells, never meshes: each cell is a level plane with its piece's body on it. A ray at the mesh of a
// cup could slip between the triangles at its very middle.
import { Raycaster, Vector2, Vector3, type Euler, type PerspectiveCamera } from 'three';
import { hexKey, type Hex } from '../../../engine/board/hex';
import type { Point } from '../../../engine/maths/geometry';
import type { Figure } from './figures';
import type { Site } from './site';
import { MIDDLE } from './subject';
import { BODIES } from './token-geometry';

/** All that stands on the slab is within this many px of its middle. */
const REACH = 1.5 * MIDDLE;
const STEPS_PER_PITCH = 40;
/** Of the pitch: where else to aim at a cell whose middle is hidden. */
const ASIDE = [0, 0.2, 0.38].flatMap((out) =>
  Array.from({ length: out ? 12 : 1 }, (_, at) =>
    new Vector2(out, 0).rotateAround(new Vector2(), at * 0.5236),
  ),
);

/** Points on the screen run from -1 to 1, with y up. */
export class Picker {
  private readonly figures: Map<string, Figure>;

  constructor(
    private readonly site: Site,
    figures: readonly Figure[],
    private readonly lens: PerspectiveCamera,
    private readonly turntable: Euler,
  ) {
    this.figures = new Map(figures.flatMap((figure) => (figure.cell ? [[hexKey(figure.cell), figure]] : [])));
  }

  /** The height of what stands on a cell, `distance` px from its middle. */
  private topOf(cell: Hex, distance: number): number {
    const [figure, floor] = [this.figures.get(hexKey(cell)), this.site.floorOf(cell)];
    if (!figure) return floor;
    const [{ radius, height }, { pitch }] = [BODIES[figure.art.body], this.site.layout];
    const out = distance / (radius * pitch);
    if (out >= 1) return floor;
    return figure.height + height * pitch * (figure.art.body === 'marble' ? Math.sqrt(1 - out * out) : 1);
  }

  cellAt({ x, y }: Point): Hex | undefined {
    const { site } = this;
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2(x, y), this.lens);
    const { ray } = caster;
    const back = this.turntable.clone().set(0, -this.turntable.y, 0);
    for (const part of [ray.origin, ray.direction]) part.applyEuler(back);
    const nearest = -ray.origin.dot(ray.direction);
    const slab = ray.direction.y < 0 ? -ray.origin.y / ray.direction.y : Infinity;
    const at = new Vector3();
    for (
      let run = Math.max(0, nearest - REACH);
      run < nearest + REACH;
      run += site.layout.pitch / STEPS_PER_PITCH
    ) {
      ray.at(Math.min(run, slab), at);
      const point = { x: at.x + MIDDLE, y: at.z + MIDDLE };
      const cell = site.cellAt(point);
      if (run >= slab) return cell;
      const centre = cell && site.centreOf(cell);
      if (centre && at.y <= this.topOf(cell, Math.hypot(point.x - centre.x, point.y - centre.y))) return cell;
    }
    return undefined;
  }

  /** The middle of its top, or a part of it that nothing hides. */
  pointOf(cell: Hex): Point {
    const [centre, { pitch }] = [this.site.centreOf(cell), this.site.layout];
    const points = ASIDE.map(({ x, y }) =>
      new Vector3(
        centre.x + x * pitch - MIDDLE,
        this.topOf(cell, Math.hypot(x, y) * pitch),
        centre.y + y * pitch - MIDDLE,
      )
        .applyEuler(this.turntable)
        .project(this.lens),
    );
    const isSeen = (point: Point): boolean => {
      const seen = this.cellAt(point);
      return seen?.q === cell.q && seen.r === cell.r;
    };
    return points.find(isSeen) ?? points[0];
  }
}
