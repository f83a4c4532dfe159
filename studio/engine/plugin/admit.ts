// Runs third parties' modules, checks what they declare, and guards every function in them.
import * as v from 'valibot';
import { API_VERSION, type Plugin } from '../registry/plugin';
import { nameTaken } from './check-info';
import { auditFlaw, drawingFlaw, filesFlaw } from './check-results';
import * as declared from './declarations';
import { faultIn, PluginError, type PluginFault } from './fault';
import { Guard, thrownBy } from './guard';
import { guardMechanic } from './guard-mechanic';
import { guardRuleset } from './guard-ruleset';
import type { PluginFactory } from './module';
import * as is from './rules';
import type { Tracer } from './tracer';

export interface RunnableModule {
  file: string;
  factory: PluginFactory;
}

const { name } = declared;
const maybe = v.optional;
const maybeAction = maybe(is.action);
const parts = <Item>(part: v.GenericSchema<Item>): v.GenericSchema<Item[] | undefined> =>
  maybe(is.list(part, declared.MOST_PARTS));

const HOOKS = [
  'arrive',
  'begin',
  'present',
  'place',
  'carry',
  'push',
  'control',
  'land',
  'touch',
  'wanted',
  'strain',
];

const mechanic = v.strictObject({
  name,
  ...declared.mechanicData,
  on: maybe(declared.kinds),
  block: maybe(
    v.strictObject({ size: declared.size, turnsWithGravity: maybe(is.flag), onStep: maybeAction }),
  ),
  passesToGoal: maybe(is.flag),
  slots: maybe(
    is.table(
      declared.paramName,
      v.strictObject({
        resolution: is.between(1e-9, Infinity),
        shared: maybe(is.flag),
        timer: maybe(is.flag),
        saves: maybe(is.flag),
      }),
      64,
    ),
  ),
  exists: maybeAction,
  cycle: maybeAction,
  sweep: maybeAction,
  reach: maybe(v.union([v.literal('unchanged'), is.action], '"unchanged" or a function')),
  deadly: maybe(is.flag),
  sizesToTry: maybeAction,
  hooks: maybe(v.strictObject(Object.fromEntries(HOOKS.map((hook) => [hook, maybeAction])))),
  look: maybeAction,
});

const declaration = v.strictObject({
  name,
  apiVersion: v.literal(API_VERSION),
  mechanics: parts(mechanic),
  layers: parts(v.strictObject({ name, ...declared.layerData, draw: is.action })),
  rulesets: parts(
    v.pipe(
      v.strictObject({ name, ...declared.rulesetData, setUp: is.action }),
      v.check((ruleset) => declared.hasItsArt(ruleset), declared.WITH_ITS_ART),
    ),
  ),
  audits: parts(v.strictObject({ name, ...declared.auditData, run: is.action })),
  exporters: parts(
    v.strictObject({
      name,
      ...declared.exporterData,
      kind: v.lazy((kind) => (Array.isArray(kind) ? declared.exportKinds : declared.exportKind)),
      write: is.action,
    }),
  ),
});

function defaultExportOf({ factory }: RunnableModule, api: object): unknown {
  const require = (wanted: string): object => {
    if (wanted === 'playproof/plugin') return api;
    throw new Error(`It imports "${wanted}", and only "playproof/plugin" is there.`);
  };
  const module: { exports: Record<string, unknown> } = { exports: {} };
  factory(require, module.exports, module);
  const { exports } = module;
  return exports?.default ?? (exports?.apiVersion === undefined ? undefined : exports);
}

/** Gives a copy of its data, which the plugin can no longer change. */
function declarationOf(exported: unknown, file: string): Plugin {
  const given = Object(exported) as Record<string, unknown>;
  const plugin = v.is(name, given.name) ? given.name : file;
  const refuse = (code: PluginFault['code'], deed: string): PluginError =>
    new PluginError({ code, plugin, deed });
  if (exported === undefined)
    throw refuse('plugin/invalid', 'exports no plugin: end it with "export default definePlugin({ … })"');
  if (given.apiVersion !== undefined && given.apiVersion !== API_VERSION) {
    const deed = `needs API version ${is.shown(given.apiVersion)}, and this Playproof has ${API_VERSION}`;
    throw refuse('plugin/api-version', deed);
  }
  const { output, issues } = v.safeParse(declaration, exported, { abortEarly: true });
  if (issues) throw refuse('plugin/invalid', `is declared wrongly: ${is.phraseOf(issues[0], '')}`);
  for (const list of Object.values(output).filter(Array.isArray)) {
    const twice = list.find((part, at) => list.findIndex((other) => other.name === part.name) < at);
    if (twice) throw refuse('plugin/name-taken', `registers "${plugin}/${twice.name}" twice`);
  }
  return output as unknown as Plugin;
}

function load(module: RunnableModule, api: object, tracer: Tracer): Plugin {
  const site = { plugin: module.file };
  tracer.enter(site);
  try {
    return declarationOf(defaultExportOf(module, api), module.file);
  } catch (thrown) {
    if (faultIn(thrown)) throw thrown;
    const { fault } = thrownBy(site, 'as it loaded', thrown);
    throw new PluginError({ ...fault, code: fault.code === 'plugin/threw' ? 'plugin/invalid' : fault.code });
  }
}

function guardPlugin(plugin: Plugin, tracer: Tracer): Plugin {
  const guardOf = (part: { name: string }): Guard =>
    new Guard({ plugin: plugin.name, part: `${plugin.name}/${part.name}` }, tracer);
  return {
    ...plugin,
    mechanics: plugin.mechanics?.map((part) => guardMechanic(part, guardOf(part))),
    layers: plugin.layers?.map((part) => ({
      ...part,
      draw: guardOf(part).method(part, 'draw', drawingFlaw),
    })),
    rulesets: plugin.rulesets?.map((part) => guardRuleset(part, guardOf(part))),
    audits: plugin.audits?.map((part) => ({ ...part, run: guardOf(part).awaited(part, 'run', auditFlaw) })),
    exporters: plugin.exporters?.map((part) => ({
      ...part,
      write: guardOf(part).awaited(part, 'write', filesFlaw),
    })),
  };
}

/** In the order of their names, so that hooks run in one order on every host. `api` is `playproof/plugin`. */
export function admitPlugins(modules: readonly RunnableModule[], api: object, tracer: Tracer): Plugin[] {
  const files = new Map<string, string>();
  const plugins = modules.map((module) => {
    const plugin = load(module, api, tracer);
    const other = files.get(plugin.name);
    if (other !== undefined) throw new PluginError(nameTaken(plugin.name, module.file, other));
    files.set(plugin.name, module.file);
    return guardPlugin(plugin, tracer);
  });
  return plugins.sort((a, b) => (a.name < b.name ? -1 : 1));
}
