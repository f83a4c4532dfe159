// A board after its moves: it stands on y = 0 with its middle over the origin, and its first row toward +z.
import {
  cos,
  createRandom,
  sin,
  TAU,
  type Art,
  type BoardTable,
  type ExportSubject,
  type Hex,
  type Surface,
  type ThemeSurface,
} from 'playproof/plugin';
import type { Model, SceneNode } from './gltf';
import { heightField } from './height-field';
import { Paints, textured } from './materials';
import { clamp, type Vector } from './mesh';
import { raisedLines } from './raised-lines';
import type { Built } from './scene';
import { fieldRelief, placeOn, slabNodes } from './slab';
import { marbleModel, Tokens } from './tokens';

/** Between two neighbours. */
const PITCH_METRES = 0.04;
/** In px. The lowest terrain clears the theme's relief. */
const GROUND = 4;
const BARE: Art = { title: '', glyph: '', color: '#8a8580', body: 'chip' };

const stepsBetween = (a: Hex, b: Hex): number =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q - b.q + a.r - b.r));

/** All the cells if they fit within `reach` of one place, and otherwise those within `reach` of the action. */
function cellsOf({ grid, snapshot }: BoardTable, reach: number): { cells: Hex[]; notes: string[] } {
  const all = Array.from(grid.cells(), (cell) => grid.hexOf(cell));
  const spanOf = (along: (cell: Hex) => number): number =>
    all.reduce((most, cell) => Math.max(most, along(cell)), -Infinity) -
    all.reduce((least, cell) => Math.min(least, along(cell)), Infinity);
  if (
    Math.max(
      spanOf(({ q }) => q),
      spanOf(({ r }) => r),
      spanOf(({ q, r }) => q + r),
    ) <=
    2 * reach
  )
    return { cells: all, notes: [] };
  const wanted = snapshot.focus ?? snapshot.pieces[0] ?? { q: grid.width >> 1, r: grid.height >> 1 };
  const middle = all.reduce((best, cell) =>
    stepsBetween(cell, wanted) < stepsBetween(best, wanted) ? cell : best,
  );
  const cells = all.filter((cell) => stepsBetween(cell, middle) <= reach);
  const name = grid.nameOf(grid.cellAt(middle.q, middle.r));
  const note = `It holds ${cells.length} of the board's ${all.length} cells: those within ${reach} steps of ${name}. The option "reach" sets how many.`;
  return { cells, notes: [note] };
}

/** A marble's own way of lying, so that no two look alike. */
function turnOf(seed: number): SceneNode['rotation'] {
  const random = createRandom(seed);
  const [spin, toward, lean] = [random.next() * TAU, random.next() * TAU, random.next() * 0.3];
  return [sin(lean) * cos(toward), cos(lean) * sin(spin), sin(lean) * sin(toward), cos(lean) * cos(spin)];
}

function notesOn({ snapshot: { seats, shownSeat, trays } }: BoardTable): string[] {
  const shown = seats.length > 1 && shownSeat !== undefined ? seats[shownSeat]?.name : undefined;
  return [
    ...(shown === undefined ? [] : [`Each player has a board, and this is that of ${shown}.`]),
    ...(trays.length > 0 ? ['What lies beside the board, such as dice and stores, is left out.'] : []),
  ];
}

export async function buildBoard(
  subject: ExportSubject<'board', Record<never, never>>,
  { theme, skin }: { theme: ThemeSurface; skin: Record<'black' | 'white', Surface> },
  { size, reach }: { size: number; reach: number },
): Promise<Built> {
  const { encodePng } = subject;
  const table = subject.table();
  const { grid, snapshot } = table;
  const { cells, notes } = cellsOf(table, reach);
  const shape = table.shapeOf(cells);
  const surface = await textured('theme', theme, size, encodePng);
  const raise = fieldRelief(shape, heightField(surface, Math.max(4, shape.pitch / 10), theme.tile));
  const tokens = new Tokens(shape.pitch, new Paints(subject.parseColor), subject.outline);
  const artOf = (key: string): Art => (Object.hasOwn(table.art, key) ? table.art[key] : BARE);

  const floors = new Map<number, number>();
  const cellNodes: SceneNode[] = [];
  for (const hex of cells) {
    const [cell, centre] = [grid.cellAt(hex.q, hex.r), shape.centreOf(hex)];
    const [name, die] = [grid.nameOf(cell), grid.dieOf(cell)];
    const terrain = shape.cup ? undefined : (table.terrains[grid.terrainOf(cell)] ?? '');
    const node = { name: `cell-${name}`, extras: { cell: name, ...hex, terrain, die: die || undefined } };
    if (terrain === undefined) {
      floors.set(cell, shape.heightAt(centre.x, centre.y) + raise(centre.x, centre.y));
      cellNodes.push({ ...node, at: placeOn(shape, centre, floors.get(cell)!) });
      continue;
    }
    const art = artOf(terrain);
    const height = GROUND + (clamp(art.height ?? 0, 0, 100) * shape.pitch) / 100;
    const hasEmblem = !art.isScenery || (art.height ?? 0) >= 10 || createRandom(cell).next() < 0.3;
    const model = await tokens.terrain(terrain, art, height, die, hasEmblem);
    floors.set(cell, height);
    cellNodes.push({ ...node, model, at: placeOn(shape, centre, 0) });
  }

  const marbles: Partial<Record<keyof typeof skin, Model>> = {};
  /** `foot` is the point that it rests on. */
  async function pieceAt(
    { id, art: key }: { id: number; art: string },
    foot: Vector,
    scale = 1,
  ): Promise<Omit<SceneNode, 'name'>> {
    const art = artOf(key);
    const resized = scale < 1 ? scale : undefined;
    if (art.body !== 'marble' || !art.side)
      return { model: await tokens.piece(key, art), at: foot, scale: resized };
    const name = `marble-${art.side}`;
    const model = (marbles[art.side] ??= marbleModel(
      name,
      (await textured(name, skin[art.side], Math.ceil(size / 4), encodePng)).material,
      shape.marbleRadius,
    ));
    return {
      model,
      at: [foot[0], foot[1] + scale * shape.marbleRadius, foot[2]],
      rotation: turnOf(id),
      scale: resized,
    };
  }

  const pieceNodes: SceneNode[] = [];
  const nameOf = (art: string, place: string | number): string =>
    `${art}-${place}`.replace(/[^a-zA-Z0-9]+/g, '-');
  for (const piece of snapshot.pieces) {
    const cell = grid.cellAt(piece.q, piece.r);
    if (!floors.has(cell)) continue;
    const foot = placeOn(shape, shape.centreOf(piece), floors.get(cell)!);
    const extras = { piece: piece.art, title: artOf(piece.art).title, cell: grid.nameOf(cell) };
    pieceNodes.push({ name: nameOf(piece.art, extras.cell), ...(await pieceAt(piece, foot)), extras });
  }
  for (const [order, marble] of shape.gutter.entries()) {
    const foot = placeOn(shape, marble, marble.height - marble.radius);
    pieceNodes.push({
      name: nameOf(marble.art, `ejected-${order + 1}`),
      ...(await pieceAt(marble, foot, marble.radius / shape.marbleRadius)),
      extras: { piece: marble.art, title: artOf(marble.art).title, ejected: true },
    });
  }

  const slab = [
    ...(await slabNodes(shape, cells, { theme, surface, raise }, encodePng)),
    ...raisedLines(shape, await theme.reliefs(), surface.material, raise),
  ];
  return {
    metresPerPx: PITCH_METRES / shape.pitch,
    extras: { ruleset: subject.document.ruleset, status: snapshot.status },
    children: [
      { name: 'slab', children: slab },
      { name: 'cells', children: cellNodes },
      ...(pieceNodes.length > 0 ? [{ name: 'pieces', children: pieceNodes }] : []),
    ],
    wearsSkin: Object.keys(marbles).length > 0,
    notes: [...notes, ...notesOn(table)],
  };
}
