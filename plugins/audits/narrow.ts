import { defineAudit, type AuditContext, type Witness } from 'playproof/plugin';
import { narrowed } from './dragging';
import { canResize, drags } from './levels';
import { runAt, sizeGrid } from './size-grid';
import { flag } from './words';

const PHONE_PX = 358;
/** The player is then 12 px wide. */
const SMALLEST_SCALE = 0.56;
const DRAG_BUDGET = 100_000;

const widestIn = ({ window: start, inputs }: Witness): number =>
  inputs.reduce((widest, input) => Math.max(widest, 'resize' in input ? input.resize.w : 0), start.w);

/** No search can be held under a width, so the run is narrowed and mended, for as long as that gives a narrower one. */
async function narrowestDrag(context: AuditContext): Promise<Witness> {
  let best = context.witness;
  for (const w of sizeGrid(context).widths.reverse()) {
    if (w >= widestIn(best)) continue;
    const { witness } = await context.search(context.level, {
      previous: narrowed(best, w),
      budget: DRAG_BUDGET,
    });
    if (witness && widestIn(witness) < widestIn(best)) best = witness;
  }
  return best;
}

async function narrowestRun(context: AuditContext): Promise<Witness> {
  if (!canResize(context.level)) return context.witness;
  const proved = drags(context.witness) ? await narrowestDrag(context) : context.witness;
  const { widths, heights } = sizeGrid(context);
  heights.sort((a, b) => Math.abs(a - proved.window.h) - Math.abs(b - proved.window.h));
  for (const w of widths.filter((each) => each < widestIn(proved)))
    for (const h of heights) {
      const witness = await runAt(context, { w, h }, proved);
      if (witness) return witness;
    }
  return proved;
}

export const narrow = defineAudit({
  name: 'narrow',
  title: 'Phone',
  description: `At what scale does it play on a ${PHONE_PX} px phone?`,
  async run(context) {
    const witness = await narrowestRun(context);
    const { scroll } = context.level;
    const width = Math.min(widestIn(witness), scroll?.w ?? Infinity);
    const scale = Math.min(1, Math.round((100 * PHONE_PX) / width) / 100);
    const why = drags(witness)
      ? `the narrowest run found takes the window to ${width} px wide`
      : canResize(context.level)
        ? `no run was found in a window under ${width} px wide`
        : scroll
          ? `it scrolls in a view ${width} px wide`
          : `it is ${width} px wide`;
    const summary = `On a phone it plays at a scale of ${scale}${scale < 1 ? `: ${why}` : ''}.`;
    const cure = scroll ? 'make "scroll"' : 'let it be finished in a window';
    const fix = `For ${SMALLEST_SCALE} or more, ${cure} 640 px wide.`;
    const pointer = scroll ? '/scroll/w' : '/reference/w';
    const findings = scale < SMALLEST_SCALE ? [flag('narrow', pointer, summary, fix)] : [];
    return { summary, findings, data: { scale, width, witness } };
  },
});
