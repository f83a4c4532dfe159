// What a tier asks for.
import type { Range, Size } from 'playproof/plugin';

const HARDEST = 12;

export interface Stage {
  size: Size;
  gap: Range;
  rise: Range;
  width: Range;
}

const SIZES: [deepestTier: number, size: Size][] = [
  [2, { w: 640, h: 440 }],
  [3, { w: 760, h: 520 }],
  [6, { w: 880, h: 620 }],
  [Infinity, { w: 960, h: 720 }],
];

export function stageOf(tier: number): Stage {
  const depth = (Math.min(tier, HARDEST) - 1) / (HARDEST - 1);
  return {
    size: { ...SIZES.find(([deepest]) => tier <= deepest)![1] },
    gap: [44 + 26 * depth, 64 + 38 * depth],
    rise: [-16 - 12 * depth, 34],
    width: [96 - 40 * depth, 136 - 16 * depth],
  };
}
