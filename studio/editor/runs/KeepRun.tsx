import { BadgeCheck } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Recording } from '../../engine/runtime/protocol';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { Button } from '../ui';
import { keepRun, signed, whyNotKept } from './run-actions';
import { strings } from './strings';
import './runs.css';

/** The button is about to go, and the keys would go nowhere. */
function keep(): void {
  useStage.getState().surface?.overlay.closest<HTMLElement>('.pp-surface')?.focus({ preventScroll: true });
  void keepRun();
}

/** Under "You won": the offer to store the run, or why it cannot be stored. */
export function KeepRun(): ReactNode {
  const { level, stale, outline } = useStudio(
    useShallow(({ level, stale, outline }) => ({ level, stale, outline })),
  );
  const [recording, setRecording] = useState<Recording>();
  useEffect(() => {
    let isWanted = true;
    void useStage
      .getState()
      .surface?.recording()
      .then((found) => isWanted && setRecording(found));
    return () => void (isWanted = false);
  }, [level]);
  if (!recording) return null;

  const refusal = whyNotKept(recording, { stale, outline });
  if (refusal) return <p className="run-keep">{refusal}</p>;
  if (JSON.stringify(level?.witness) === JSON.stringify(signed(recording.witness)))
    return (
      <p className="run-keep" data-kept>
        <BadgeCheck size={15} aria-hidden />
        {strings.keep.kept}
      </p>
    );
  return (
    <div className="run-keep">
      <Button icon={BadgeCheck} onPress={keep}>
        {strings.commands.keepRun}
      </Button>
      {level?.witness && strings.keep.replaces}
    </div>
  );
}
