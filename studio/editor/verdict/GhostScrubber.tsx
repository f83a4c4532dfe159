import { memo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { pauseGhost, playGhost, scrubGhost, ticksOf } from '../stage/ghost';
import { useStage } from '../stage/stage-store';
import { Scrubber } from './Scrubber';
import type { Summary } from './summary';

const SteadyScrubber = memo(Scrubber);

export function GhostScrubber({ summary }: { summary: Summary }): ReactNode {
  const tick = useStage(({ status }) => status?.watch?.tick ?? 0);
  const isRunning = useStage(({ status }) => status?.mode === 'watching' && status.running);
  const guest = useStage((stage) => stage.guest);
  // The same object while it is equal, or a drag would draw the slider again on every frame.
  const run = useShallow((each: Summary['run']) => each)(
    guest ? { ticks: ticksOf(guest.witness), wins: guest.wins, name: guest.name } : summary.run,
  );
  return (
    <SteadyScrubber
      run={run}
      tick={tick}
      isRunning={isRunning}
      onPlay={playGhost}
      onPause={pauseGhost}
      onScrub={scrubGhost}
    />
  );
}
