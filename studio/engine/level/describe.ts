import type { Size } from '../maths/geometry';
import { resolveAnchor } from './anchor';
import { excludedBy, type BuiltLevel } from './build';
import { lint } from './lint';
import type { Inspection, Outline, StepOutline } from './outline';
import { paneFindings } from './pane-findings';
import { countedSweep, extraReachOf, refusals } from './refusals';

export function outlineLevel(built: BuiltLevel): Outline {
  const steps = built.blocks.flatMap((block, index): StepOutline[] => {
    if (!block.step) return [];
    const { pointer, number, quarter, direction, rect, from, step } = block.step;
    const placed = { pointer, number, block: index, quarter, direction, rect, from };
    return [
      { ...placed, sweep: countedSweep(block), isCatch: step.catch === true, isPivot: step.pivot === true },
    ];
  });
  const { rect, quarter } = built.path.start;
  return {
    findings: [...refusals(built), ...paneFindings(built), ...lint(built)],
    physics: built.physics,
    extraReach: extraReachOf(built),
    start: { rect, quarter },
    steps,
  };
}

export function inspectLevel(built: BuiltLevel, size: Size): Inspection {
  const { x, y } = resolveAnchor(built.spawn, size);
  const { panes } = built.source;
  return {
    spawn: { x, y },
    ...(panes && { panes }),
    blocks: built.blocks.map((block) => ({
      kind: block.kind,
      ...resolveAnchor(block.anchor, size),
      pointer: block.pointer,
      ...(panes && block.travels && { pane: true as const }),
      present: (['dark', 'light'] as const).some((scheme) => !excludedBy(block, { ...size, scheme })),
    })),
  };
}
