import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Slider as AriaSlider, SliderThumb, SliderTrack } from 'react-aria-components';
import { clamp } from '../../engine/maths/geometry';
import type { ControlProps } from './control';
import { scaleFor, type Bounds } from './slider-scale';
import './slider.css';

export interface SliderProps extends ControlProps, Bounds {
  /** One value, or the two ends of a range. */
  values: readonly number[];
  /** The names of the two ends. */
  ends?: readonly string[];
  /** It shows a default, and not a value of its own. */
  isQuiet?: boolean;
  onChange(values: number[], how: 'dragged' | 'stepped'): void;
  onDragEnd(): void;
}

const PLACES = 1000;
const KEY_STEPS: Record<string, number> = {
  ...{ ArrowRight: 1, ArrowUp: 1, PageUp: 10, End: 100 },
  ...{ ArrowLeft: -1, ArrowDown: -1, PageDown: -10, Home: -100 },
};

function Thumb(props: { index: number; value: number; name: string; label?: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // The library would announce its place on the track.
  useEffect(() => input.current?.setAttribute('aria-valuetext', String(props.value)));
  // The library names it by way of a group that has no text, which checkers take for no label at all.
  useEffect(() => input.current?.setAttribute('aria-label', props.name), [props.name]);
  return <SliderThumb index={props.index} inputRef={input} aria-label={props.label} />;
}

export function Slider(props: SliderProps): ReactNode {
  const { values, ends, minimum, maximum, onChange } = props;
  const scale = scaleFor(props);
  const places = values.map((value) => Math.round(scale.placeOf(value) * PLACES));
  // `values` lag a drag, and the library starts a drag along the track from where it believes the thumb to be.
  const [dragged, setDragged] = useState<number[]>();
  const origin = values.length > 1 ? places[0] : scale.placeOf(0) * PLACES;
  const [from, to] = [origin, places.at(-1)!].sort((a, b) => a - b).map((place) => (place / PLACES) * 100);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const steps = KEY_STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    event.stopPropagation();
    const thumb = [...event.currentTarget.querySelectorAll('input')].findIndex(
      (each) => each === event.target,
    );
    const next = scale.next(values[thumb], steps * (event.shiftKey ? 10 : 1));
    onChange(
      values.with(thumb, clamp(next, values[thumb - 1] ?? minimum, values[thumb + 1] ?? maximum)),
      'stepped',
    );
  }

  function onMove(moved: number[]): void {
    setDragged(moved);
    const next = values.map((value, at) =>
      moved[at] === places[at] ? value : scale.valueAt(moved[at] / PLACES),
    );
    onChange(
      next.sort((a, b) => a - b),
      'dragged',
    );
  }

  return (
    <div className="ui-slider" data-quiet={props.isQuiet || undefined} onKeyDownCapture={onKeyDown}>
      <AriaSlider
        aria-label={props.label}
        aria-describedby={props.describedBy}
        maxValue={PLACES}
        value={dragged ?? places}
        onChange={onMove}
        onChangeEnd={() => {
          setDragged(undefined);
          props.onDragEnd();
        }}
      >
        <SliderTrack>
          <span className="ui-slider-fill" style={{ left: `${from}%`, width: `${to - from}%` }} />
          {values.map((value, index) => (
            <Thumb key={index} {...{ index, value }} name={props.label} label={ends?.[index]} />
          ))}
        </SliderTrack>
      </AriaSlider>
    </div>
  );
}
