// Storybook's controls, made from the parameters that parts declare. Each shows only while its part is chosen.
import type { Args, ArgTypes } from '@storybook/react-vite';
import type { LayerParam } from '../../engine/registry/layer';
import type { ParamSchema } from '../../engine/registry/param-schema';

type Param = LayerParam | ParamSchema;
type Values = Record<string, unknown>;

export interface Part {
  key: string;
  title: string;
  description: string;
  params: Readonly<Record<string, Param>>;
  /** What its controls start at, over their defaults. */
  example: Values;
}

/** Storybook keeps only such names in its address. */
const argName = ({ key }: Part, param: string): string => `${key.replace('/', '_')}_${param}`;
const defaultOf = (param: Param): unknown => ('default' in param ? param.default : undefined);

function controlOf(param: Param, value: unknown): Partial<ArgTypes[string]> {
  switch (param.type) {
    case 'number':
    case 'integer': {
      const { minimum: min, maximum: max } = param;
      const isBounded = min !== undefined && max !== undefined;
      const step = param.type === 'integer' || (isBounded && max - min > 100) ? 1 : 0.01;
      return { control: { type: isBounded ? 'range' : 'number', min, max, step } };
    }
    case 'boolean':
      return { control: 'boolean' };
    case 'string':
      return param.enum ? { control: 'select', options: param.enum } : { control: 'text' };
    case 'image':
      return { control: 'text' };
    case 'colors':
      return { control: typeof value === 'string' ? 'color' : 'object' };
    default:
      return { control: 'object' };
  }
}

/** For a story's `args` and `argTypes`. The arg `part` holds the key of the one that is chosen. */
export function controlsFor(parts: readonly Part[]): { args: Args; argTypes: Partial<ArgTypes> } {
  // A plugin's come last, and are why it was loaded.
  const args: Args = { part: (parts.find(({ key }) => key.includes('/')) ?? parts[0]).key };
  const argTypes: Partial<ArgTypes> = { part: { control: 'select', options: parts.map(({ key }) => key) } };
  for (const part of parts)
    for (const [name, param] of Object.entries(part.params)) {
      const value = part.example[name] ?? defaultOf(param);
      args[argName(part, name)] = value;
      argTypes[argName(part, name)] = {
        name: 'unit' in param ? `${name} (${param.unit})` : name,
        description: param.description,
        if: { arg: 'part', eq: part.key },
        ...controlOf(param, value),
      };
    }
  return { args, argTypes };
}

/** As a document would write them: without those at their defaults. */
export function valuesIn(args: Args, part: Part): Values {
  const chosen = Object.entries(part.params).map(([name, param]) => {
    const value = args[argName(part, name)];
    return [name, JSON.stringify(value) === JSON.stringify(defaultOf(param)) ? undefined : value];
  });
  return JSON.parse(JSON.stringify({ ...part.example, ...Object.fromEntries(chosen) }));
}
