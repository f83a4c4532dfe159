// The print of a board of tiles: each region is one inlay, ruled into cells, and each cell shows its die.
import { HexGrid } from '../../engine/board/grid';
import type { BoardLayout } from '../../engine/board/layout';
import type { Art, BoardScene } from '../../engine/board/snapshot';
import { shade, toHex, type Color } from '../../engine/maths/color';
import type { Point } from '../../engine/maths/geometry';
import { fill, stroke } from '../canvas/pen';
import { boundsOf } from '../canvas/shapes';
import { colorOf, paintDie, paintEmblem } from './art';
import { fillWall, pathRound } from './hollows';
import { Placement } from './placement';
import { blankSheet, stamp, traceHexagon, type Pen } from './sheet';

/** On a cell 100 wide: where an emblem goes when it shares the cell with a die. */
const EMBLEM = { y: -19, width: 36, height: 29 };
const DIE = { y: 15, width: 31, widthAlone: 38 };

function paintFloor(pen: Pen, { x, y }: Point, pitch: number, angle: number, color: Color): void {
  function slope(from: number, to: number): CanvasGradient {
    const gradient = pen.createLinearGradient(
      x - 0.2 * pitch,
      y - 0.27 * pitch,
      x + 0.2 * pitch,
      y + 0.27 * pitch,
    );
    gradient.addColorStop(0, toHex(shade(color, from)));
    gradient.addColorStop(1, toHex(shade(color, to)));
    return gradient;
  }
  pen.beginPath();
  traceHexagon(pen, x, y, 0.85 * pitch, angle);
  fill(pen, slope(0.02, 0.22));
  stroke(pen, slope(-0.25, 0.6), 0.02 * pitch);
}

/** What stays upright on a cell: its die, and the emblem that tells terrains apart where colour cannot. */
export function paintFace(pen: Pen, art: Art | undefined, die: number): void {
  const shapes = art?.shapes ?? [];
  if (die > 0)
    paintDie(pen, die, 0, shapes.length > 0 ? DIE.y : 0, shapes.length > 0 ? DIE.width : DIE.widthAlone);
  if (die > 0 && shapes.length > 0) {
    const { x, y, w, h } = boundsOf(shapes);
    const scale = Math.min(1, EMBLEM.width / w, EMBLEM.height / h);
    pen.transform(scale, 0, 0, scale, -scale * (x + w / 2), EMBLEM.y - scale * (y + h / 2));
  }
  if (art && (die === 0 || shapes.length > 0)) paintEmblem(pen, art);
}

function faceOf(art: Art | undefined, die: number, pitch: number): HTMLCanvasElement {
  const pen = blankSheet(2 * Math.ceil(pitch / 2));
  pen.transform(pitch / 100, 0, 0, pitch / 100, pen.canvas.width / 2, pen.canvas.width / 2);
  paintFace(pen, art, die);
  return pen.canvas;
}

export class Terrain {
  private readonly grid: HexGrid;
  private faces = { pitch: 0, sprites: new Map<string, HTMLCanvasElement>() };

  constructor(
    private readonly scene: BoardScene,
    private readonly layout: BoardLayout,
  ) {
    this.grid = new HexGrid(scene.grid);
  }

  private artOf(terrain: string): Art | undefined {
    return this.scene.art[this.scene.terrains[terrain]];
  }

  paintInlays(pen: Pen, placement: Placement): void {
    const { grid, layout } = this;
    const pitch = layout.pitch * placement.scale;
    pen.fillStyle = '#1c150fd8';
    pen.fill(pathRound(layout.cells, layout, placement, -0.03, 0.12));
    for (const { terrain, cells } of grid.regions) {
      const color = colorOf(this.artOf(terrain));
      const hexes = [...cells].map((cell) => grid.hexOf(cell));
      const inlay = pathRound(hexes, layout, placement, 0.028, 0.08);
      pen.save();
      pen.fillStyle = toHex(shade(color, -0.1));
      pen.fill(inlay);
      for (const hex of hexes)
        paintFloor(pen, placement.toScreen(layout.centreOf(hex)), pitch, placement.angle, color);
      pen.clip(inlay);
      fillWall(pen, inlay, -0.018 * pitch, '#00000030');
      fillWall(pen, inlay, 0.018 * pitch, '#ffffff48');
      pen.restore();
    }
  }

  paintFaces(pen: Pen, placement: Placement): void {
    const { grid, layout } = this;
    const { scale } = Placement.fitting(layout, placement.size);
    const pitch = layout.pitch * scale;
    if (this.faces.pitch !== pitch) this.faces = { pitch, sprites: new Map() };
    const { sprites } = this.faces;
    for (const cell of grid.cells()) {
      const [terrain, die] = [grid.terrainOf(cell), grid.dieOf(cell)];
      if (!sprites.has(terrain + die)) sprites.set(terrain + die, faceOf(this.artOf(terrain), die, pitch));
      const at = placement.toScreen(layout.centreOf(grid.hexOf(cell)));
      stamp(pen, sprites.get(terrain + die)!, at, placement.scale / scale);
    }
  }
}
