import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldControl, stepFor } from '../../../inspector/FieldControl';
import { IconButton, NumberInput } from '../../../ui';
import { Slider } from '../../../ui/Slider';
import { randomSeed } from '../../edits';
import { strings } from '../strings';
import { useSetter, type FieldProps } from '../../../inspector/use-setter';

export const isNumbers = (value: unknown, length: number): value is number[] =>
  Array.isArray(value) && value.length === length && value.every((each) => typeof each === 'number');

export function SliderControl({ field, ...aria }: FieldProps): ReactNode {
  const { set, endDrag } = useSetter(field);
  const { minimum = 0, maximum = 1, type, default: fallback } = field.schema;
  const shown = [field.value, fallback].find((each) => typeof each === 'number') ?? minimum;
  return (
    <div className="control-line" data-layout="slider">
      <Slider
        {...{ minimum, maximum }}
        label={aria.label}
        describedBy={aria.describedBy}
        isWhole={type === 'integer'}
        values={[shown]}
        isQuiet={field.value === undefined}
        onChange={([value], how) => set(value, how)}
        onDragEnd={endDrag}
      />
      <FieldControl field={field} {...aria} />
    </div>
  );
}

function endsOf(value: unknown): number[] | undefined {
  if (typeof value === 'number') return [value, value];
  return isNumbers(value, 2) ? value.toSorted((a, b) => a - b) : undefined;
}

export function RangeControl({ field, label, id, describedBy, isInvalid }: FieldProps): ReactNode {
  const { set, endDrag } = useSetter(field);
  const { minimum = 0, maximum = 1, unit } = field.schema;
  const [own, fallback] = [endsOf(field.value), endsOf(field.schema.default)];
  const values = own ?? fallback ?? [minimum, maximum];
  const ends = Object.values(strings.form.ends);
  /** A typed end that passes the other takes it along. */
  const withEnd = (end: number, to: number): number[] =>
    values.map((other, at) => (at === end ? to : (end === 0 ? Math.max : Math.min)(other, to)));
  return (
    <div className="control-line" data-layout="range">
      <Slider
        {...{ minimum, maximum, values, ends, label, describedBy }}
        isQuiet={!own}
        onChange={set}
        onDragEnd={endDrag}
      />
      {ends.map((name, end) => (
        <NumberInput
          key={name}
          {...{ minimum, maximum, describedBy, isInvalid, unit }}
          id={end === 0 ? id : undefined}
          label={`${label}, ${name}`}
          value={own?.[end]}
          fallback={fallback?.[end]}
          step={stepFor({ minimum, maximum, default: values[end] })}
          onChange={(to, how) => set(to === undefined ? undefined : withEnd(end, to), how)}
          onDragEnd={endDrag}
        />
      ))}
    </div>
  );
}

export function SeedControl({ field, ...aria }: FieldProps): ReactNode {
  const { set } = useSetter(field);
  return (
    <div className="control-line">
      <FieldControl field={field} {...aria} />
      <IconButton icon={Dices} label={strings.form.reroll(aria.label)} onPress={() => set(randomSeed())} />
    </div>
  );
}
