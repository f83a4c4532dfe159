import type { ReactNode } from 'react';
import { pauseGhost, playGhost, scrubGhost, ticksOf } from '../stage/ghost';
import { useStage } from '../stage/stage-store';
import { Scrubber } from './Scrubber';
import type { Summary } from './summary';

export function GhostScrubber({ summary }: { summary: Summary }): ReactNode {
  const tick = useStage(({ status }) => status?.watch?.tick ?? 0);
  const isRunning = useStage(({ status }) => status?.mode === 'watching' && status.running);
  const guest = useStage((stage) => stage.guest);
  return (
    <Scrubber
      run={guest ? { ticks: ticksOf(guest.witness), wins: guest.wins, name: guest.name } : summary.run}
      tick={tick}
      isRunning={isRunning}
      onPlay={playGhost}
      onPause={pauseGhost}
      onScrub={scrubGhost}
    />
  );
}
