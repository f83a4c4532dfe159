// What the map knows of a cell: one number, as its window holds it.
import type { CellSource } from '../../engine/board/sliding-window';
import type { Art, BoardScene } from '../../engine/board/snapshot';
import type { Color } from '../../engine/maths/color';
import { colorOf } from '../board/art';

export interface Terrain {
  art: Art;
  color: Color;
  height: number;
  /** The code of the lowest terrain of its colour, with which it runs together: a cottage stands on its lawn. */
  land: number;
}

/** For a letter that the ruleset lacks, so that the fault can be seen. */
const UNKNOWN: Art = { title: '?', glyph: '?', label: '?', color: '#d9548a', body: 'tile', height: 6 };

export const letterIn = (cell: number): number => cell & 127;
export const dieIn = (cell: number): number => cell >> 7;

export const sourceOf = ({ grid: { width, height, terrains, dice } }: BoardScene): CellSource => ({
  width,
  height,
  read: (q, r) => terrains[r * width + q] && terrains[r * width + q] | (dice[r * width + q] << 7),
});

/** By the code of the letter. */
export function terrainsOf(scene: BoardScene): Terrain[] {
  const terrainOf = (art: Art, land: number): Terrain => ({
    art,
    color: colorOf(art),
    height: art.height ?? 0,
    land,
  });
  const terrains = Array.from({ length: 128 }, (_, code) => terrainOf(UNKNOWN, code));
  for (const [letter, key] of Object.entries(scene.terrains))
    terrains[letter.charCodeAt(0)] = terrainOf(scene.art[key] ?? UNKNOWN, letter.charCodeAt(0));
  const fromLowest = terrains.slice(1).sort((a, b) => a.height - b.height);
  for (const terrain of fromLowest)
    terrain.land = fromLowest.find(({ art }) => art.color === terrain.art.color)!.land;
  return terrains;
}
