import type { ReactNode } from 'react';
import { pauseGhost, playGhost, scrubGhost } from '../stage/ghost';
import { useStage } from '../stage/stage-store';
import { Scrubber } from './Scrubber';
import type { Summary } from './summary';

export function GhostScrubber({ summary }: { summary: Summary }): ReactNode {
  const tick = useStage(({ status }) => status?.watch?.tick ?? 0);
  const isRunning = useStage(({ status }) => status?.mode === 'watching' && status.running);
  return (
    <Scrubber
      run={summary.run}
      tick={tick}
      isRunning={isRunning}
      onPlay={playGhost}
      onPause={pauseGhost}
      onScrub={scrubGhost}
    />
  );
}
