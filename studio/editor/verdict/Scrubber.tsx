import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { secondsLabel } from '../stage/ghost';
import { onDemand } from '../stage/tools/on-demand';
import { IconButton } from '../ui';
import { strings } from './strings';
import type { Summary } from './summary';

const TimeSlider = onDemand(
  async () => (await import('./TimeSlider')).TimeSlider,
  <div className="verdict-track" style={{ position: 'relative' }}>
    <div className="verdict-thumb" style={{ position: 'absolute', transform: 'translate(-50%, -50%)' }} />
  </div>,
);

export interface ScrubberProps extends Pick<Summary, 'run'> {
  tick: number;
  isRunning: boolean;
  onPlay(): void;
  onPause(): void;
  onScrub(tick: number): void;
}

/** With no run it stays, disabled, so that nothing beside it moves. */
export function Scrubber({ run, tick, isRunning, onPlay, onPause, onScrub }: ScrubberProps): ReactNode {
  const { named, closest, winning } = strings.scrubber;
  const say = (what: keyof typeof named): string =>
    run?.name ? named[what](run.name) : (run?.wins === false ? closest : winning)[what];
  return (
    <div className="verdict-scrubber" data-disabled={!run || undefined}>
      <IconButton
        icon={isRunning ? Pause : Play}
        label={say(isRunning ? 'pause' : 'watch')}
        isDisabled={!run}
        onPress={isRunning ? onPause : onPlay}
      />
      <TimeSlider label={say('time')} {...{ run, tick, onScrub }} />
      <span className="verdict-time" aria-hidden>
        {secondsLabel(tick)}
      </span>
    </div>
  );
}
