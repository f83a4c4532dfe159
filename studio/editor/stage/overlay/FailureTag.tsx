import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStudio } from '../../store';
import { targetAt, type Target } from '../gestures/target';
import { proofOnStage } from '../ghost';
import { Tag } from './Tag';
import { shownRect, type Viewpoint } from './viewpoint';

interface FailureTagProps {
  view: Viewpoint;
  targets: readonly Target[];
  selected: Target | undefined;
}

/** Points out what the closest attempt fails to reach. It gives way to the selection's own tag. */
export function FailureTag({ view, targets, selected }: FailureTagProps): ReactNode {
  const failsAt = useStudio((studio) => proofOnStage(studio)?.attempt?.failsAt);
  const target = targetAt(targets, failsAt);
  if (!target || target === selected) return null;
  return (
    <Tag view={view} beside={shownRect(view, target)} className="stage-failure-tag">
      <CircleX size={13} aria-hidden />
      <b>{target.name}: the run fails here</b>
    </Tag>
  );
}
