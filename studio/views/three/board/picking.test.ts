import fc from 'fast-check';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { gameOf, placed } from '../../../engine/board/boards.fixtures';
import { DEFAULT_CAMERA } from '../../camera';
import { Figures } from './figures';
import { hullOf, lensFor, sweptHull, turntableOf } from './orbit';
import { Picker } from './picking';
import { siteFor } from './site';
import { pictureOf, worldAt } from './tables.fixtures';

function seenBy(picture, angles) {
  const [camera, site, figures] = [{ ...DEFAULT_CAMERA, ...angles }, siteFor(picture), new Figures()];
  figures.aim(picture, site, 0);
  const [lens, turntable] = [lensFor(camera, sweptHull(hullOf(site.layout, 0)), 1.2), turntableOf(camera)];
  const above = (cell, height) => {
    const { x, y } = site.centreOf(cell);
    return new Vector3(x - 320, height, y - 320).applyEuler(turntable).project(lens);
  };
  return { site, above, picker: new Picker(site, figures.now, lens, turntable) };
}

describe('picking in 3D', () => {
  it.each([
    ['marbles', pictureOf(gameOf())],
    ['a large world', worldAt(500, 500)],
  ])('finds each cell of %s where it says that it is', (_, picture) => {
    const between = (min, max) => fc.integer({ min, max });
    const angles = fc.record({
      azimuth: between(0, 359),
      polar: between(9, 50),
      roll: between(0, 359),
      distance: between(12, 40),
    });
    const isFound = fc.property(angles, (camera) => {
      const { site, picker } = seenBy(picture, camera);
      expect(site.cells().map((cell) => picker.cellAt(picker.pointOf(cell)))).toEqual(site.cells());
    });
    fc.assert(isFound, { seed: 4, numRuns: 4 });
  });

  it("counts a marble's body as its cell, and not the cell that it hides", () => {
    const [marble, behind] = [
      { q: 4, r: 4 },
      { q: 4, r: 3 },
    ];
    const low = { azimuth: 30, polar: 70 };
    const [full, empty] = ['e5', 'a1'].map((cell) => seenBy(pictureOf(gameOf(placed(cell, 'i9'))), low));
    const point = full.above(behind, 0);
    expect([full.picker.cellAt(point), empty.picker.cellAt(point)]).toEqual([marble, behind]);
  });

  it('finds nothing in a hole, in the gutter or off the board', () => {
    const grid = ['. o o', 'o . o', 'o o'];
    const { above, picker } = seenBy(pictureOf(gameOf({ grid, ...placed('a1', 'c3') })));
    const found = [0, 1, 2, 3, 9].map((q) => picker.cellAt(above({ q, r: 1 }, 0))?.q);
    expect(found).toEqual([0, undefined, 2, undefined, undefined]);
  });

  it('turns the picture clockwise for both azimuth and roll', () => {
    for (const angles of [{ azimuth: 90 }, { roll: 90 }]) {
      const east = seenBy(pictureOf(gameOf()), angles).picker.pointOf({ q: 8, r: 4 });
      expect(Math.abs(east.x)).toBeLessThan(0.05);
      expect(east.y).toBeLessThan(-0.5);
    }
  });
});
