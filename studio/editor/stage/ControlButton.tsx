import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Control } from '../../views/play';
import { Button } from '../ui';
import { useStage } from './stage-store';

interface ControlButtonProps {
  control: Control;
  icon: LucideIcon;
  label: string;
}

/** Holds one of the game's controls for as long as it is pressed. It leaves the focus alone, so that Space still jumps. */
export function ControlButton({ control, icon, label }: ControlButtonProps): ReactNode {
  const key = useStage(({ status }) => status?.keyLabels[control]);
  const release = useRef<() => void>(undefined);
  useEffect(() => () => release.current?.(), []);
  return (
    <Button
      variant="quiet"
      icon={icon}
      className="stage-control"
      aria-label={label}
      preventFocusOnPress
      onPressStart={() => (release.current = useStage.getState().surface?.hold(control))}
      onPressEnd={() => release.current?.()}
    >
      <span>{label}</span>
      <kbd className="stage-key" data-key={key} />
    </Button>
  );
}
