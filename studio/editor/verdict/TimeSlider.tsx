import type { ReactNode } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { ScrubberProps } from './Scrubber';

type TimeSliderProps = Pick<ScrubberProps, 'run' | 'tick' | 'onScrub'> & { label: string };

export const TimeSlider = ({ label, run, tick, onScrub }: TimeSliderProps): ReactNode => (
  <Slider
    aria-label={label}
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
);
