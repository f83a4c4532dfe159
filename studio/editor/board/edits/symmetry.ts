// The cells that are painted along with the one under the brush.
import type { Hex } from '../../../engine/board/hex';
import type { GridCells } from '../../../engine/board/rows';

export const SYMMETRIES = ['none', 'mirror', 'flip', 'mirrors', 'half', 'third', 'sixth'] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

export type Motion = (cell: Hex) => Hex;

export interface Image extends Hex {
  /** It is an odd number of turns or mirrors away, so it belongs to the other side. */
  isOpposite: boolean;
}

const ABOUT_ORIGIN = {
  mirror: ({ q, r }) => ({ q: -q - r, r }),
  flip: ({ q, r }) => ({ q: q + r, r: -r }),
  half: ({ q, r }) => ({ q: -q, r: -r }),
  third: ({ q, r }) => ({ q: -q - r, r: q }),
  sixth: ({ q, r }) => ({ q: -r, r: q + r }),
} satisfies Record<string, Motion>;

/** How many times each must be made to give the original. */
export const ORDERS = { mirror: 2, flip: 2, half: 2, third: 3, sixth: 6 } as const;

/** The mean of the cells, which every symmetry of the outline leaves in place. It may lie between cells. */
export function centreOf({ width, height, terrains }: GridCells): Hex {
  let [count, sumQ, sumR] = [0, 0, 0];
  for (let r = 0; r < height; r++)
    for (let q = 0; q < width; q++) {
      if (terrains[r * width + q] === 0) continue;
      count++;
      sumQ += q;
      sumR += r;
    }
  return { q: sumQ / (count || 1), r: sumR / (count || 1) };
}

/** About the point or the line nearest to `centre` that takes cells to cells. */
export function motionOf(name: keyof typeof ORDERS, centre: Hex): Motion {
  const move = ABOUT_ORIGIN[name];
  // Top and bottom can only be mirrored in a row.
  const pivot = name === 'flip' ? { q: 0, r: Math.round(centre.r) } : centre;
  const moved = move(pivot);
  const [backQ, backR] = [Math.round(pivot.q - moved.q), Math.round(pivot.r - moved.r)];
  return (cell) => {
    const { q, r } = move(cell);
    // Adding 0 turns -0 into 0.
    return { q: q + backQ + 0, r: r + backR + 0 };
  };
}

/** Three places cannot be shared between two sides. */
export const canSwapSides = (symmetry: Symmetry): boolean => symmetry !== 'none' && symmetry !== 'third';

/** Gives a cell and then its images. Those on an axis come more than once. */
export function imagesUnder(symmetry: Symmetry, centre: Hex): (cell: Hex) => Image[] {
  const names =
    symmetry === 'none' ? [] : symmetry === 'mirrors' ? (['mirror', 'flip'] as const) : [symmetry];
  const motions = names.map((name) => ({ move: motionOf(name, centre), order: ORDERS[name] }));
  return ({ q, r }) => {
    const images: Image[] = [{ q, r, isOpposite: false }];
    for (const { move, order } of motions)
      for (let at = 0, end = images.length * (order - 1); at < end; at++)
        images.push({ ...move(images[at]), isOpposite: canSwapSides(symmetry) && !images[at].isOpposite });
    return images;
  };
}
