import { ArrowLeft, ArrowRight, Trash2, Unlink } from 'lucide-react';
import { memo, useRef, type ReactNode, type RefObject } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { toPath } from '../../../../engine/document/pointer';
import { toHex } from '../../../../engine/maths/color';
import type { Flaw } from '../../../../engine/theme/flaw';
import { lacksHash, parseColor } from '../../../../engine/theme/parse-color';
import type { Field } from '../../../inspector/fields';
import { useStudio } from '../../../store';
import { IconButton } from '../../../ui';
import { CheckedInput } from '../../../ui/CheckedInput';
import { ColorPicker } from '../../../ui/ColorPicker';
import { editingOf, readerOf, type Editing } from '../editing';
import { strings } from '../strings';
import { readColors, Swatch } from './Swatch';
import type { How } from '../../../inspector/use-setter';

export interface StopEditorProps {
  field: Field;
  stops: string[];
  index: number;
  onChange(stops: string[], how?: How): void;
  onDragEnd(): void;
  onIndexChange(index: number): void;
}

/** The palette entry that a field writes, if it writes one. */
function entryOf({ pointer }: Field): string | undefined {
  const [last, outer] = toPath(pointer).reverse();
  return outer === 'palette' ? last : last === 'stops' ? 'surface' : undefined;
}

/** The names that a field may use: all but those that would come back to it. */
function namesFor(editing: Editing, field: Field): string[] {
  const entry = entryOf(field);
  return Object.keys(editing.colors.all()).filter((name) => {
    if (!entry) return true;
    const flaws: Flaw[] = [];
    const value = `$${name}`;
    readerOf(editing, new Map(editing.palette).set(entry, { value }), flaws).read({ value });
    return !flaws.some(({ type }) => type === 'palette-cycle');
  });
}

const namesIn = (listed: string): string[] =>
  listed
    .split(' ')
    .filter(Boolean)
    .map((name) => `$${name}`);

const PaletteSwatches = memo(function PaletteSwatches(props: {
  listed: string;
  chosen?: string;
  onChoose: RefObject<(name: string) => void>;
}): ReactNode {
  return (
    <div className="palette-swatches" role="group" aria-label={strings.colors.palette}>
      {namesIn(props.listed).map((name) => (
        <AriaButton
          key={name}
          aria-pressed={name === props.chosen}
          onPress={() => props.onChoose.current(name)}
        >
          <Swatch colors={name} />
          <span>{name}</span>
        </AriaButton>
      ))}
    </div>
  );
});

export function StopEditor({
  field,
  stops,
  index,
  onChange,
  onDragEnd,
  onIndexChange,
}: StopEditorProps): ReactNode {
  const { minItems = 1, maxItems = 1, control } = field.schema;
  const takesNames = control === 'colors';
  const listed = useStudio((state) => (takesNames ? namesFor(editingOf(state)!, field).join(' ') : ''));
  const names = namesIn(listed);
  const stop = stops[index];
  const colors = readColors(stop);
  const replace = (by: string, how?: How): void => onChange(stops.with(index, by), how);
  /** Design tools copy a colour with no `#`. */
  const mended = (typed: string): string => (lacksHash(typed) ? `#${typed}` : typed);
  const text = strings.colors;
  // By reference, so that a drag in the picker redraws none of the swatches.
  const onChoose = useRef(replace);
  onChoose.current = replace;

  function swapWith(other: number): void {
    onChange(stops.with(index, stops[other]).with(other, stop));
    onIndexChange(other);
  }

  return (
    <>
      <ColorPicker
        key={index}
        value={colors[0]}
        hasAlpha={takesNames && entryOf(field) !== 'surface'}
        onChange={replace}
        onDragEnd={onDragEnd}
      />
      <div className="control-line" data-align="start">
        <CheckedInput
          label={text.text}
          value={stop}
          refusal={(typed) =>
            names.includes(typed) || parseColor(mended(typed)) ? undefined : text.notAColor(typed)
          }
          onChange={(typed) => replace(mended(typed))}
        />
        {stop.startsWith('$') && stops.length - 1 + colors.length <= maxItems && (
          <IconButton
            icon={Unlink}
            label={text.unlink}
            onPress={() => onChange(stops.toSpliced(index, 1, ...colors.map(toHex)))}
          />
        )}
        {stops.length > 1 && (
          <>
            <IconButton
              icon={ArrowLeft}
              label={text.earlier}
              isDisabled={index === 0}
              onPress={() => swapWith(index - 1)}
            />
            <IconButton
              icon={ArrowRight}
              label={text.later}
              isDisabled={index === stops.length - 1}
              onPress={() => swapWith(index + 1)}
            />
            <IconButton
              icon={Trash2}
              label={text.remove}
              isDisabled={stops.length <= minItems}
              onPress={() => onChange(stops.toSpliced(index, 1))}
            />
          </>
        )}
      </div>
      {listed && (
        <PaletteSwatches {...{ listed, onChoose }} chosen={names.includes(stop) ? stop : undefined} />
      )}
    </>
  );
}
