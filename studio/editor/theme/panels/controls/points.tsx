import { ChevronDown, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, Disclosure, DisclosurePanel } from 'react-aria-components';
import { useState } from 'react';
import { clamp } from '../../../../engine/maths/geometry';
import type { JsonSchema } from '../../../../engine/registry/document-schema';
import { TEXTURE_SIZE } from '../../../../engine/registry/drawing';
import { Button, IconButton, NumberInput } from '../../../ui';
import type { ControlProps } from '../../../ui/control';
import { strings } from '../strings';
import { isNumbers } from './numbers';
import { useSetter, type FieldProps, type How } from '../../../inspector/use-setter';

const MOST_LISTED = 40;

interface PointInputsProps extends ControlProps {
  point: number[];
  isDefault: boolean;
  /** Of one coordinate. */
  schema: JsonSchema;
  onChange(point: number[] | undefined, how: How): void;
  onDragEnd(isCancelled: boolean): void;
}

function PointInputs({
  point,
  isDefault,
  schema,
  onChange,
  id,
  label,
  ...aria
}: PointInputsProps): ReactNode {
  return ['X', 'Y'].map((axis, at) => (
    <NumberInput
      key={axis}
      {...aria}
      id={at === 0 ? id : undefined}
      label={`${label}, ${axis}`}
      prefix={axis}
      minimum={schema.minimum}
      maximum={schema.maximum}
      value={isDefault ? undefined : point[at]}
      fallback={point[at]}
      onChange={(to, how) => onChange(to === undefined ? undefined : point.with(at, to), how)}
    />
  ));
}

export function PointControl({ field, ...aria }: FieldProps): ReactNode {
  const { set, endDrag } = useSetter(field);
  const point = [field.value, field.schema.default].find((each) => isNumbers(each, 2)) ?? [0, 0];
  return (
    <div className="control-line">
      <PointInputs
        {...aria}
        point={point}
        isDefault={point !== field.value}
        schema={field.schema.items!}
        onChange={set}
        onDragEnd={endDrag}
      />
    </div>
  );
}

const isPath = (value: unknown): value is number[][] =>
  Array.isArray(value) && value.every((each) => isNumbers(each, 2));

/** Half a step further along the last stretch, and still on the texture. */
function nextPoint(points: number[][]): number[] {
  const [last = [160, 160], before = [0, 0]] = [points.at(-1), points.at(-2)];
  return last.map((at, axis) => Math.round(clamp(at + (at - before[axis]) / 2, 0, TEXTURE_SIZE)));
}

export function PathControl({ field, id, describedBy }: FieldProps): ReactNode {
  const { set, endDrag } = useSetter(field);
  const [listed, setListed] = useState(MOST_LISTED);
  const [isOpen, setOpen] = useState(false);
  const { items, minItems = 0, maxItems = Infinity, default: fallback } = field.schema;
  const points = [field.value, fallback].find(isPath) ?? [];
  const { path } = strings;
  return (
    <Disclosure className="path-control" isExpanded={isOpen} onExpandedChange={setOpen}>
      <AriaButton slot="trigger" id={id} aria-describedby={describedBy} className="ui-input">
        <span>{path.count(points.length)}</span>
        <ChevronDown size={13} aria-hidden />
      </AriaButton>
      <DisclosurePanel>
        {points.slice(0, isOpen ? listed : 0).map((point, index) => (
          <div key={index} className="control-line">
            <PointInputs
              label={path.point(index + 1)}
              point={point}
              isDefault={points !== field.value}
              schema={items!.items!}
              onChange={(to, how) => to && set(points.with(index, to), how)}
              onDragEnd={endDrag}
            />
            <IconButton
              icon={Minus}
              label={path.remove(index + 1)}
              isDisabled={points.length <= minItems}
              onPress={() => set(points.toSpliced(index, 1))}
            />
          </div>
        ))}
        {points.length > listed && (
          <Button variant="quiet" icon={ChevronDown} onPress={() => setListed(Infinity)}>
            {path.more(points.length - listed)}
          </Button>
        )}
        <Button
          variant="quiet"
          icon={Plus}
          isDisabled={points.length >= maxItems}
          onPress={() => set([...points, nextPoint(points)])}
        >
          {path.add}
        </Button>
      </DisclosurePanel>
    </Disclosure>
  );
}
