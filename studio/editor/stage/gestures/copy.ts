import type { Extra, LevelDocument, Step } from '../../../engine/level/document';
import type { LaidStep } from '../../../engine/level/path';
import { sideOf } from './draft';
import { gapOf, riseOf, type Direction } from './reach';
import { targetsOf, type Target } from './target';

export const PARTS_KIND = 'level-parts';

/** Steps and extras, as a level writes them. */
export interface Parts {
  steps?: Step[];
  extras?: Extra[];
}

export const isCopyable = ({ kind }: Target): boolean => kind === 'step' || kind === 'extra';

/** Each is measured from the one copied before it, so that they keep their arrangement without those between. */
function chained(steps: readonly LaidStep[]): Step[] {
  let heading: Direction = 1;
  return steps.map((laid, index) => {
    const before = steps[index - 1]?.quarter === laid.quarter ? steps[index - 1] : undefined;
    const isAsWritten = !before || (before.rect === laid.from && heading === before.direction);
    if (isAsWritten && !laid.step.catch) {
      heading = laid.direction;
      return laid.step;
    }
    const [from, { rect }] = [before?.rect ?? laid.from, laid];
    const direction = sideOf(from, rect, laid.direction);
    const step: Step = { ...laid.step, rise: riseOf({ from, rect }), gap: gapOf({ from, rect, direction }) };
    // A catch is one only beside its pivot.
    delete step.catch;
    delete step.turn;
    if (before && direction !== heading) step.turn = true;
    heading = direction;
    return step;
  });
}

/** The steps and extras among `targets`, in the level's order, with every key that they have. */
export function copyParts(level: LevelDocument, targets: readonly Target[]): Parts {
  const taken = new Set(targets.map(({ pointer }) => pointer));
  const steps = targetsOf(level).flatMap(({ pointer, laid }) => (laid && taken.has(pointer) ? laid : []));
  const extras = (level.extras ?? []).filter((_, index) => taken.has(`/extras/${index}`));
  return { ...(steps.length > 0 && { steps: chained(steps) }), ...(extras.length > 0 && { extras }) };
}
