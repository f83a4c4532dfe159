import { Braces } from 'lucide-react';
import type { ReactNode } from 'react';
import { isObject, toPointer } from '../../engine/document/pointer';
import type { JsonSchema } from '../../engine/registry/level-schema';
import { said } from '../../views/language';
import { LANGUAGE, strings } from '../strings';
import { Button, Chips, NumberInput, Select, Switch, TextInput } from '../ui';
import type { ControlProps } from '../ui/control';
import { controlFor, editsToReset, editsToSet, isPair, seedFor, type Field } from './fields';
import { useActions } from './form-context';

/** `turn-standing` gives "Turn standing". */
export const spoken = (choice: unknown): string =>
  String(choice)
    .replaceAll('-', ' ')
    .replace(/^./, (first) => first.toUpperCase());

const optionsOf = ({ enum: choices = [], enumTitles }: JsonSchema): { id: string; label: string }[] =>
  choices.map((choice, at) => ({ id: String(choice), label: enumTitles?.[at] ?? said(spoken(choice)) }));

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

export function FieldControl({ field, ...aria }: ControlProps & { field: Field }): ReactNode {
  const { onEdit, onReveal } = useActions();
  const { schema, value, pointer, isRequired } = field;
  const set = (to: unknown, group?: string): void => onEdit(editsToSet(field, to), group);
  const reset = (group?: string): void => onEdit(editsToReset(field), group);

  switch (controlFor(schema)) {
    case 'number':
      return (
        <NumberInput
          {...aria}
          value={typeof value === 'number' || value === undefined ? value : JSON.stringify(value)}
          fallback={schema.default as number | undefined}
          unit={schema.unit}
          prefix={field.parent && isPair(field.parent) ? field.key.toUpperCase() : undefined}
          minimum={schema.minimum}
          maximum={schema.maximum}
          step={stepFor(schema)}
          onChange={(to, how) => {
            if (to !== undefined) set(to, how === 'stepped' ? pointer : undefined);
            else if (!isRequired) reset();
          }}
        />
      );
    case 'flag':
      return (
        <Switch
          {...aria}
          value={(value ?? schema.default) === true}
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
            value !== undefined ? asText(value) : spoken(schema.default ?? strings.inspector.unset)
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
      // Of a text in several languages, one is edited and the others are kept.
      const language =
        isObject(value) &&
        ([LANGUAGE, 'en'].find((code) => code in value) ?? Object.keys(value)[0] ?? LANGUAGE);
      return (
        <TextInput
          {...aria}
          value={asText(language ? value[language] : value)}
          placeholder={asText(schema.default ?? strings.inspector.unset)}
          isLong={Array.isArray(schema.type) || (schema.maxLength !== undefined && !schema.pattern)}
          onChange={(to) => {
            if (language)
              onEdit([{ op: 'set', pointer: pointer + toPointer([language]), value: to }], pointer);
            else if (to === '' && !isRequired) reset(pointer);
            else set(to, pointer);
          }}
        />
      );
    }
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
