import type { Size } from '../maths/geometry';
import type { Audit, AuditInfo } from './audit';
import { kindsOf, type Exporter, type ExporterInfo } from './exporter';
import type { LayerInfo, LayerType } from './layer';
import type { Mechanic } from './mechanic';
import type { ParamSchema } from './param-schema';
import type { Plugin } from './plugin';
import type { Ruleset, RulesetInfo } from './ruleset';

export interface Registry {
  /** By the key that documents use. Hooks on one block run in this order. */
  readonly mechanics: ReadonlyMap<string, Mechanic>;
  /** By the `type` that themes use. */
  readonly layers: ReadonlyMap<string, LayerType>;
  readonly rulesets: ReadonlyMap<string, Ruleset>;
  readonly audits: ReadonlyMap<string, Audit>;
  readonly exporters: ReadonlyMap<string, Exporter>;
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

/** Built-ins keep their bare names; those of `added` plugins, which `admitPlugins` has checked, become `plugin/name`. */
export function createRegistry(builtIn: readonly Plugin[], added: readonly Plugin[] = []): Registry {
  const keyed = <Part extends { name: string }>(
    partsOf: (plugin: Plugin) => readonly Part[] | undefined,
  ): Map<string, Part> =>
    new Map(
      [...builtIn, ...added].flatMap((plugin) =>
        (partsOf(plugin) ?? []).map(
          (part) => [added.includes(plugin) ? `${plugin.name}/${part.name}` : part.name, part] as const,
        ),
      ),
    );
  return {
    mechanics: keyed((plugin) => plugin.mechanics),
    layers: keyed((plugin) => plugin.layers),
    rulesets: keyed((plugin) => plugin.rulesets),
    audits: keyed((plugin) => plugin.audits),
    exporters: keyed((plugin) => plugin.exporters),
  };
}

export const describeLayers = (registry: Registry): LayerInfo[] =>
  [...registry.layers].map(([key, { name, draw, ...info }]) => ({ key, ...info }));

export const describeRulesets = (registry: Registry): RulesetInfo[] =>
  [...registry.rulesets].map(([key, { name, setUp, ...info }]) => ({ key, ...info }));

export const describeAudits = (registry: Registry): AuditInfo[] =>
  [...registry.audits].map(([key, { title, description }]) => ({ key, title, description }));

export const describeExporters = (registry: Registry): ExporterInfo[] =>
  [...registry.exporters].map(([key, { name, write, kind, ...info }]) => ({
    key,
    ...info,
    kinds: kindsOf({ kind }),
  }));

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
