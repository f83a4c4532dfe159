// The print of a board of tiles: each region is one inlay, ruled into cells, and each cell shows its die.
import { HexGrid } from '../../engine/board/grid';
import type { BoardLayout } from '../../engine/board/layout';
import type { BoardScene } from '../../engine/board/snapshot';
import { shade, toHex } from '../../engine/maths/color';
import { fill, stroke } from '../canvas/pen';
import { colorOf, paintDie, paintEmblem } from './art';
import { fillWall, pathRound } from './hollows';
import type { Placement } from './placement';
import { traceHexagon, type Pen } from './sheet';

export function paintTerrain(pen: Pen, scene: BoardScene, layout: BoardLayout, placement: Placement): void {
  const grid = new HexGrid(scene.grid);
  const pitch = layout.pitch * placement.scale;
  pen.save();
  pen.fillStyle = '#1c150fd8';
  pen.fill(pathRound(layout.cells, layout, placement, -0.03, 0.12));
  for (const { terrain, cells } of grid.regions) {
    const art = scene.art[scene.terrains[terrain]];
    const color = colorOf(art);
    const hexes = [...cells].map((cell) => grid.hexOf(cell));
    const inlay = pathRound(hexes, layout, placement, 0.028, 0.08);
    pen.fillStyle = toHex(shade(color, -0.1));
    pen.fill(inlay);
    hexes.forEach((hex, at) => {
      const { x, y } = placement.toScreen(layout.centreOf(hex));
      const floor = pen.createLinearGradient(
        x - 0.3 * pitch,
        y - 0.4 * pitch,
        x + 0.3 * pitch,
        y + 0.4 * pitch,
      );
      floor.addColorStop(0, toHex(shade(color, 0.02)));
      floor.addColorStop(1, toHex(shade(color, 0.24)));
      const lip = pen.createLinearGradient(
        x - 0.3 * pitch,
        y - 0.4 * pitch,
        x + 0.3 * pitch,
        y + 0.4 * pitch,
      );
      lip.addColorStop(0.2, toHex(shade(color, -0.25)));
      lip.addColorStop(0.8, toHex(shade(color, 0.6)));
      pen.beginPath();
      traceHexagon(pen, x, y, 0.85 * pitch, placement.angle);
      fill(pen, floor);
      stroke(pen, lip, 0.02 * pitch);

      pen.save();
      pen.transform(pitch / 100, 0, 0, pitch / 100, x, y);
      if (art) paintEmblem(pen, art);
      const die = grid.dieOf(cells[at]);
      if (die > 0) paintDie(pen, die, 0, art?.shapes ? 7 : 0, 34);
      pen.restore();
    });
    pen.save();
    pen.clip(inlay);
    fillWall(pen, inlay, -0.018 * pitch, '#00000030');
    fillWall(pen, inlay, 0.018 * pitch, '#ffffff48');
    pen.restore();
  }
  pen.restore();
}
