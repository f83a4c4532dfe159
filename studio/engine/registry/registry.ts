import type { Size } from '../maths/geometry';
import type { LayerInfo, LayerType } from './layer';
import type { Mechanic } from './mechanic';
import type { ParamSchema } from './param-schema';
import { API_VERSION, type Plugin } from './plugin';
import type { Ruleset, RulesetInfo } from './ruleset';

export interface Registry {
  /** By the key that documents use. Hooks on one block run in this order. */
  readonly mechanics: ReadonlyMap<string, Mechanic>;
  /** By the `type` that themes use. */
  readonly layers: ReadonlyMap<string, LayerType>;
  readonly rulesets: ReadonlyMap<string, Ruleset>;
}

/** What leaves the runtime about a mechanic: data, from which schemas and forms are made. */
export interface MechanicInfo {
  key: string;
  title: string;
  description: string;
  hint: string;
  params: ParamSchema;
  /** Whether a step may carry the key. */
  onSteps: boolean;
  /** The kinds of extra that may carry the key. All of them, if left out. */
  onKinds?: readonly string[];
  /** Set when the key is also a `kind` of extra. */
  blockSize?: Size;
}

const NAME = /^[a-z][a-z0-9-]*$/;

/** Built-ins keep their bare names; those of `added` plugins become `plugin/name`. */
export function createRegistry(builtIn: readonly Plugin[], added: readonly Plugin[] = []): Registry {
  const mechanics = new Map<string, Mechanic>();
  const layers = new Map<string, LayerType>();
  const rulesets = new Map<string, Ruleset>();
  for (const plugin of [...builtIn, ...added]) {
    const refuse = (cause: string): never => {
      throw new Error(`The plugin "${plugin.name}" ${cause}.`);
    };
    if (plugin.apiVersion !== API_VERSION)
      refuse(`needs API version ${plugin.apiVersion}, and this is ${API_VERSION}`);
    const register = <Part extends { name: string }>(known: Map<string, Part>, part: Part): void => {
      const badName = [plugin.name, part.name].find((name) => !NAME.test(name));
      if (badName !== undefined)
        refuse(`uses the name "${badName}": use lower-case letters, digits and hyphens`);
      const key = added.includes(plugin) ? `${plugin.name}/${part.name}` : part.name;
      if (known.has(key)) refuse(`registers "${key}", which is taken`);
      known.set(key, part);
    };
    for (const mechanic of plugin.mechanics ?? []) register(mechanics, mechanic);
    for (const layer of plugin.layers ?? []) register(layers, layer);
    for (const ruleset of plugin.rulesets ?? []) register(rulesets, ruleset);
  }
  return { mechanics, layers, rulesets };
}

export const describeLayers = (registry: Registry): LayerInfo[] =>
  [...registry.layers].map(([key, { name, draw, ...info }]) => ({ key, ...info }));

export const describeRulesets = (registry: Registry): RulesetInfo[] =>
  [...registry.rulesets].map(([key, { name, setUp, ...info }]) => ({ key, ...info }));

export function describeMechanics(registry: Registry): MechanicInfo[] {
  return [...registry.mechanics].map(([key, { title, description, hint, params, on, block }]) => ({
    key,
    title,
    description,
    hint,
    params,
    onSteps: block ? block.onStep !== undefined : (on?.includes('solid') ?? true),
    onKinds: block ? [key] : on,
    blockSize: block?.size,
  }));
}
