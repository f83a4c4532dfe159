import { BadgeX, Expand } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { LevelDocument } from '../../engine/level/document';
import { allowedBy } from '../../engine/level/levers';
import { sizeLabel } from '../../engine/maths/geometry';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { useSettled } from '../store/use-settled';
import { growthOf } from './grow';
import { Offer } from './Offer';
import { growLevel, whyNotGrown } from './run-actions';
import { removeStoredRun } from './run-state';
import { strings } from './strings';

/** The button is about to go, and the keys would go nowhere. */
const thenFocusStage = (act: () => void) => (): void => {
  act();
  useStage
    .getState()
    .surface?.overlay.querySelector<HTMLElement>('[tabindex]')
    ?.focus({ preventScroll: true });
};

function growsTo(level: LevelDocument, size: string): string {
  if (allowedBy(level).pickWindow) return strings.grow.largerWindow(size);
  return level.scroll ? strings.grow.larger(size) : strings.grow.willScroll(size);
}

export function GrowOffer(): ReactNode {
  const level = useSettled((studio) => studio.level);
  const growth = useMemo(() => level && growthOf(level), [level]);
  const [dismissedFor, dismissFor] = useState<number>();
  if (!level || !growth || dismissedFor === growth.step) return null;
  const canGrow = 'edits' in growth;
  return (
    <Offer
      icon={Expand}
      title={strings.grow.outside(growth.step)}
      detail={canGrow ? growsTo(level, sizeLabel(growth.reference)) : whyNotGrown(growth)}
      action={canGrow ? { label: strings.grow.accept, run: thenFocusStage(growLevel) } : undefined}
      onDismiss={thenFocusStage(() => dismissFor(growth.step))}
    />
  );
}

export function BrokenRunOffer(): ReactNode {
  const isOwn = useStudio(({ level }) => level?.witness?.by === 'author');
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <Offer
      icon={BadgeX}
      title={isOwn ? strings.brokenRun.yours : strings.brokenRun.other}
      detail={strings.brokenRun.why}
      action={{ label: strings.brokenRun.remove, run: thenFocusStage(removeStoredRun) }}
      onDismiss={thenFocusStage(() => setDismissed(true))}
    />
  );
}
