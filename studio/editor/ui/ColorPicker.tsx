import { useRef, useState, type ReactNode } from 'react';
import {
  ColorArea,
  ColorSlider,
  ColorThumb,
  parseColor,
  SliderTrack,
  type Color as AriaColor,
} from 'react-aria-components';
import { toHex, type Color } from '../../engine/maths/color';
import './color-picker.css';

export interface ColorPickerProps {
  value: Color;
  hasAlpha?: boolean;
  onChange(hex: string, how: 'dragged' | 'stepped'): void;
  onDragEnd(): void;
}

const hexOf = (color: AriaColor): string =>
  color
    .toString('hexa')
    .toLowerCase()
    .replace(/(?<=^.{7})ff$/, '');

/** Even stops from left to right, for a CSS `background-image`. */
export const gradientOf = (stops: readonly Color[]): string =>
  `linear-gradient(90deg, ${(stops.length > 1 ? stops : [stops[0], stops[0]]).map(toHex).join()})`;

export function ColorPicker({ value, hasAlpha = true, onChange, onDragEnd }: ColorPickerProps): ReactNode {
  // Kept beside the value, since a grey or a black remembers no hue.
  const [picked, setPicked] = useState<AriaColor>();
  const isByKey = useRef(false);
  const isDragging = useRef(false);
  const [shown, setShown] = useState(toHex(value));
  if (shown !== toHex(value)) {
    setShown(toHex(value));
    if (picked && hexOf(picked) !== toHex(value) && !isDragging.current) setPicked(undefined);
  }
  const shared = {
    value: picked ?? parseColor(toHex(value)).toFormat('hsb'),
    colorSpace: 'hsb',
    onChange(color: AriaColor) {
      setPicked(color);
      isDragging.current = !isByKey.current;
      onChange(hexOf(color), isByKey.current ? 'stepped' : 'dragged');
    },
    onChangeEnd() {
      onDragEnd();
      isDragging.current = false;
    },
  } as const;
  return (
    <div
      className="ui-color-picker"
      onKeyDownCapture={() => (isByKey.current = true)}
      onPointerDownCapture={() => (isByKey.current = false)}
    >
      <ColorArea {...shared} xChannel="saturation" yChannel="brightness">
        <ColorThumb />
      </ColorArea>
      {(hasAlpha ? (['hue', 'alpha'] as const) : (['hue'] as const)).map((channel) => (
        <ColorSlider key={channel} {...shared} channel={channel}>
          <SliderTrack
            style={({ defaultStyle }) => ({ background: `${defaultStyle.background}, var(--checks)` })}
          >
            <ColorThumb />
          </SliderTrack>
        </ColorSlider>
      ))}
    </div>
  );
}
