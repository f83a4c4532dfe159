import { defineAudit, type Size, type Witness } from 'playproof/plugin';
import { canResize, distance, drags } from './levels';
import { runAt, sizeGrid } from './size-grid';
import { flag, sizeLabel } from './words';

/** A player who must find one of fewer sizes than this is guessing. */
const FEWEST = 3;

export const sizes = defineAudit({
  name: 'sizes',
  title: 'Window sizes',
  description: 'At which window sizes can it be finished?',
  async run(context) {
    const { level, witness: proved } = context;
    if (!canResize(level)) {
      const data = { widths: [level.reference.w], heights: [level.reference.h], finishes: [[true]] };
      return {
        summary: level.scroll
          ? `This does not apply: it scrolls, and is the same ${sizeLabel(level.reference)} world on every screen.`
          : `It cannot be resized, so it is always played at ${sizeLabel(level.reference)}.`,
        findings: [],
        data,
      };
    }
    const { widths, heights } = sizeGrid(context);
    const grid = heights.map((h) => widths.map((w) => ({ w, h })));
    const won = new Map<Size, Witness>();
    for (const size of grid.flat().sort((a, b) => distance(a, proved.window) - distance(b, proved.window))) {
      const nearest = [...won.values()].reduce(
        (best, other) => (distance(other.window, size) < distance(best.window, size) ? other : best),
        proved,
      );
      const witness = await runAt(context, size, nearest);
      if (witness) won.set(size, witness);
    }

    const data = { widths, heights, finishes: grid.map((row) => row.map((size) => won.has(size))) };
    const tried = widths.length * heights.length;
    const summary =
      won.size === tried
        ? `It can be finished at all ${tried} sizes tried.`
        : won.size === 0
          ? `No run was found that keeps to one of the ${tried} sizes tried${drags(proved) ? ': the winning run drags the window' : ''}.`
          : `It can be finished at ${won.size} of the ${tried} sizes tried. At the others, no run was found.`;
    if (won.size >= FEWEST || drags(proved)) return { summary, findings: [], data };
    const cause = `A run was found at only ${won.size} of the ${tried} window sizes tried, which a player may never hit on.`;
    const fix = 'Widen the ranges of its "when", or shorten the jumps that depend on the size.';
    return { summary, findings: [flag('sizes', '/levers', cause, fix)], data };
  },
});
