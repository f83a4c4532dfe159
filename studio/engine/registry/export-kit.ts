// What the host lends an exporter, beside the document.
import type { HexGrid } from '../board/grid';
import type { Hex } from '../board/hex';
import type { Seat, Station } from '../board/layout';
import type { Profile } from '../board/profile';
import type { BoardScene, BoardSnapshot, Ejected } from '../board/snapshot';
import type { DocumentHeader } from '../document/document-header';
import type { Color } from '../maths/color';
import type { Point } from '../maths/geometry';
import type { Side, SurfaceMaterial } from '../theme/document';
import type { MapName, Maps } from '../theme/paint/painter';
import type { Relief } from '../theme/paint/relief';
import type { ThemePalette } from '../theme/recipe';
import type { TextOutline } from './layer';

/** A theme, or one side of a skin, ready to paint. */
export interface Surface {
  /** The document that it is painted from, then those that it extends: whom to credit. */
  sources: readonly DocumentHeader<'theme' | 'skin'>[];
  material: SurfaceMaterial;
  /** Whether its maps meet themselves at the edges. */
  tile: boolean;
  /** Squares of `size` px, from 1 to 4,096: the very maps of `render --map`. */
  paint<Name extends MapName>(size: number, names: readonly Name[]): Promise<Pick<Maps, Name>>;
}

/** A theme, ready to paint. */
export interface ThemeSurface extends Surface {
  palette: ThemePalette;
  /** Whether it is the night form. A theme with no `night` never is. */
  isNight: boolean;
  /** The painted lines that 3D builds as geometry. */
  reliefs(): Promise<Relief[]>;
}

/** Row by row from the top, with 1 to 4 numbers for each pixel. */
export interface PngImage {
  width: number;
  height: number;
  /** A `Uint16Array` gives 16 bits. So does a height map, as mid-grey at 0, and black and white 32 px below and above. */
  data: Uint8Array | Uint8ClampedArray | Uint16Array | Float32Array;
}

/** What every exporter is given. */
export interface ExportKit {
  /** The document's id, made safe for a file's name. */
  stem: string;
  /** The theme itself, or the one that dresses the document. A skin has none, and a level may have none. */
  theme(form?: { night?: boolean; tile?: boolean }): ThemeSurface | undefined;
  /** The skin itself, or the one that goes with the document. */
  skin(form?: { night?: boolean }): Record<Side, Surface>;
  /** Writes the numbers as they are, with no colour handling. */
  encodePng(image: PngImage): Promise<Uint8Array>;
  /** Of any CSS colour, such as a look's or an art's. */
  parseColor(text: string): Color | undefined;
  /** In the font of the `text` layer. */
  outline(text: string): Promise<TextOutline>;
}

/** The slab that the views draw under some cells, in px of the theme's texture, with heights from its field. */
export interface BoardShape {
  /** The distance between two neighbours. */
  pitch: number;
  marbleRadius: number;
  /** A cut through a cup, from its middle. A board of tiles has none. */
  cup?: Profile;
  /** Cuts through the parts of the rim, from the field's edge outward. The frame's ends on the ground. */
  rim: Partial<Record<'trim' | 'gutter' | 'frame', Profile>>;
  /** The field's edge, clockwise. */
  edge: Station[];
  /** The marbles that have been pushed off, at rest. */
  gutter: (Ejected & Seat & { radius: number })[];
  centreOf(cell: Hex): Point;
  /** 0, or less in a cup. */
  heightAt(x: number, y: number): number;
  /** How far a point is outside the field's edge (negative inside), and which way is out. */
  edgeAt(x: number, y: number): { offset: number; outX: number; outY: number };
}

/** A board after its `moves`. */
export interface BoardTable extends Omit<BoardScene, 'grid'> {
  grid: HexGrid;
  snapshot: BoardSnapshot;
  /** Give it all the cells, or a part of a large board. */
  shapeOf(cells: readonly Hex[]): BoardShape;
}
