import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import { secondsLabel } from '../stage/ghost';
import { IconButton } from '../ui';
import { strings } from './strings';
import type { Summary } from './summary';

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
      <Slider
        aria-label={say('time')}
        isDisabled={!run}
        value={tick / TICKS_PER_SECOND}
        maxValue={Math.max(1, run?.ticks ?? 0) / TICKS_PER_SECOND}
        step={1 / TICKS_PER_SECOND}
        formatOptions={{ style: 'unit', unit: 'second', maximumFractionDigits: 2 }}
        onChange={(seconds) => onScrub(Math.round(seconds * TICKS_PER_SECOND))}
      >
        <SliderTrack className="verdict-track">
          {({ state }) => (
            <>
              <span className="verdict-played" style={{ width: `${state.getThumbPercent(0) * 100}%` }} />
              <SliderThumb className="verdict-thumb" />
            </>
          )}
        </SliderTrack>
      </Slider>
      <span className="verdict-time" aria-hidden>
        {secondsLabel(tick)}
      </span>
    </div>
  );
}
