import { Braces } from 'lucide-react';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { isObject } from '../../engine/document/pointer';
import type { JsonSchema } from '../../engine/registry/level-schema';
import { said } from '../../views/language';
import { LANGUAGE, strings } from '../strings';
import { Button, Chips, NumberInput, Select, Switch, TextInput } from '../ui';
import { AddLanguage } from './AddLanguage';
import { controlFor, editsToReset, editsToSet, effectiveValue, isLocalised, isPair, seedFor } from './fields';
import { useActions } from './form-context';
import { strings as words } from './strings';
import { useSetter, type FieldProps } from './use-setter';

const ListControl = lazy(async () => ({ default: (await import('./collections/ListControl')).ListControl }));
const MapControl = lazy(async () => ({ default: (await import('./collections/MapControl')).MapControl }));

/** `turn-standing` gives "Turn standing". */
export const spoken = (choice: unknown): string =>
  said(
    String(choice)
      .replaceAll('-', ' ')
      .replace(/^./, (first) => first.toUpperCase()),
  );

const optionsOf = ({ enum: choices = [], enumTitles }: JsonSchema): { id: string; label: string }[] =>
  choices.map((choice, at) => ({ id: String(choice), label: enumTitles?.[at] ?? spoken(choice) }));

const letterOf = (key: string): string =>
  key === 'w'
    ? strings.inspector.widthLetter
    : key === 'h'
      ? strings.inspector.heightLetter
      : key.toUpperCase();

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

export function stepFor({
  type,
  minimum = -Infinity,
  maximum = Infinity,
  default: fallback,
}: JsonSchema): number {
  if (type === 'integer') return 1;
  if (maximum - minimum <= 2) return 0.01;
  return maximum - minimum <= 20 || !Number.isInteger(fallback ?? 0) ? 0.1 : 1;
}

export function FieldControl({ field, ...aria }: FieldProps): ReactNode {
  const { onEdit, onReveal } = useActions();
  const { schema, value, pointer, isRequired } = field;
  const { set, endDrag } = useSetter(field);
  const reset = (): void => set(undefined);
  const mixed = field.isMixed ? words.mixed : undefined;
  const primary = effectiveValue(field.peers?.at(-1) ?? field);
  const collection = (Control: ComponentType<FieldProps>): ReactNode =>
    mixed ? (
      <Button id={aria.id} onPress={() => set(primary ?? seedFor(schema))}>
        {words.makeSame}
      </Button>
    ) : (
      <Suspense>
        <Control field={field} {...aria} />
      </Suspense>
    );

  switch (controlFor(schema)) {
    case 'number':
      return (
        <NumberInput
          {...aria}
          value={typeof value === 'number' || value === undefined ? value : JSON.stringify(value)}
          fallback={(mixed ? Number(primary) || 0 : schema.default) as number | undefined}
          placeholder={mixed}
          unit={schema.unit}
          prefix={field.parent && isPair(field.parent) ? letterOf(field.key) : undefined}
          minimum={schema.minimum}
          maximum={schema.maximum}
          step={stepFor(schema)}
          onChange={set}
          onDragEnd={endDrag}
        />
      );
    case 'flag':
      return (
        <Switch
          {...aria}
          value={!mixed && primary === true}
          mixed={mixed}
          onChange={(to) => (to === schema.default && !isRequired ? reset() : set(to))}
        />
      );
    case 'choice':
      return (
        <Select
          {...aria}
          options={optionsOf(schema)}
          value={value === undefined ? undefined : asText(value)}
          placeholder={
            mixed ?? (value !== undefined ? asText(value) : spoken(schema.default ?? strings.inspector.unset))
          }
          onChange={(to) => set(schema.enum!.find((choice) => String(choice) === to))}
        />
      );
    case 'choices': {
      const chosen = Array.isArray(value) ? value : [];
      const choices = [...schema.items!.enum!, ...chosen];
      const toValues = (ids: string[]): unknown[] =>
        ids.map((id) => choices.find((each) => String(each) === id));
      return (
        <Chips
          {...aria}
          options={optionsOf(schema.items!)}
          value={chosen.map(String)}
          onChange={(to) => (to.length === 0 && !isRequired ? reset() : set(toValues(to)))}
        />
      );
    }
    case 'text': {
      if (isLocalised(schema) && isObject(value)) return collection(MapControl);
      const input = (
        <TextInput
          {...aria}
          value={asText(value)}
          placeholder={mixed ?? asText(schema.default ?? strings.inspector.unset)}
          isLong={
            isLocalised(schema) ||
            (schema.maxLength !== undefined && !schema.pattern && !field.parent?.schema.items)
          }
          onChange={(to) =>
            onEdit(to === '' && !isRequired ? editsToReset(field) : editsToSet(field, to), pointer)
          }
        />
      );
      if (!isLocalised(schema)) return input;
      return (
        <div className="field-line">
          {input}
          <AddLanguage
            taken={[LANGUAGE]}
            onAdd={(code) => set({ [LANGUAGE]: asText(value), [code]: asText(value) })}
          />
        </div>
      );
    }
    case 'list':
      return collection(ListControl);
    case 'map':
      return collection(MapControl);
    default:
      return (
        <Button
          id={aria.id}
          icon={Braces}
          onPress={() => {
            if (value === undefined) set(seedFor(schema));
            onReveal(pointer);
          }}
        >
          {strings.inspector.editInJson}
        </Button>
      );
  }
}
