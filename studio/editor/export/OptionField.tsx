import { useId, type ReactNode } from 'react';
import { optionsFault } from '../../engine/plugin/export-options';
import type { ExportOptions } from '../../engine/registry/exporter';
import { said } from '../../views/language';
import { NumberInput, Select, Switch, TextInput } from '../ui';
import type { ControlProps } from '../ui/control';

interface OptionProps {
  schema: ExportOptions[string];
  /** Undefined for its default. */
  value: unknown;
  onChange(value: unknown): void;
}

/** Choices that are proper names. */
const ENGINES = new Map([
  ['unity', 'Unity (URP, HDRP)'],
  ['unity-built-in', 'Unity (built-in)'],
  ['three', 'three.js'],
]);

const titleOf = (name: string): string =>
  said(name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()));

function Control({ schema, value = schema.default, ...rest }: OptionProps & ControlProps): ReactNode {
  if (schema.type === 'boolean') return <Switch {...rest} value={value as boolean} />;
  if (schema.type !== 'string') {
    const { minimum, maximum, unit } = schema;
    return <NumberInput {...rest} {...{ minimum, maximum, unit }} value={value as number} />;
  }
  const options = schema.enum?.map((id) => ({ id, label: ENGINES.get(id) ?? titleOf(id) }));
  return options ? (
    <Select {...rest} options={options} value={value as string} />
  ) : (
    <TextInput {...rest} value={value as string} />
  );
}

export function OptionField({ name, ...option }: OptionProps & { name: string }): ReactNode {
  const [id, helpId] = [useId(), useId()];
  const { schema, value } = option;
  const label = schema.title ?? titleOf(name);
  const fault = optionsFault({ [name]: schema }, { [name]: value });
  return (
    <div className="export-field">
      <label htmlFor={id}>{label}</label>
      <Control {...option} {...{ id, label }} describedBy={helpId} isInvalid={fault !== undefined} />
      <p id={helpId} role={fault && 'alert'}>
        {fault ?? schema.description}
      </p>
    </div>
  );
}
