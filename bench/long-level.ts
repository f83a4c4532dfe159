import type { LevelDocument, Step } from '../studio/engine/level/document';

const ROW = 20;

/**
 * Rows of 20 steps, there and back, too far apart to jump between: a run must cross every one.
 * It starts in the middle of a row, so that any 20 steps hold one reversal.
 */
export function longLevel(count: number): LevelDocument {
  const stepAt = (index: number): Step => {
    const place = (index + ROW / 2) % ROW;
    if (place === ROW - 1) return { rise: 55, gap: 30, w: 50 };
    return place === 0 ? { rise: 55, gap: 30, w: 50, turn: true } : { gap: 42, w: 48 };
  };
  return {
    kind: 'level',
    version: 1,
    id: `long-${count}`,
    reference: { w: 1920, h: 1200 },
    floor: 'deadly',
    start: { x: 920, up: 20, w: 60 },
    steps: Array.from({ length: count }, (_, index) => stepAt(index)),
  };
}
