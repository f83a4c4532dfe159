// The sandbox's worker. The page sends it a port, then the modules, then calls.
import type { PluginModule } from '../../../../engine/plugin/module';
import { describeMechanics } from '../../../../engine/registry/registry';
import { serve } from '../../../../engine/runtime/port';
import { builtInLayerTypes } from '../../../built-in-layers';
import { builtInRegistry } from '../../../built-in-registry';
import { builtInRulesetInfos } from '../../../built-in-rulesets';
import { loadPluginEngine, type PluginEngine } from '../../../plugin-engine';
import { breathe } from '../../breathe';
import { paintExtras } from '../../paint-extras';
import { createBrowserPaintHost } from '../../paint-host';
import type { BuiltIns, Work } from '../messages';
import { captureConsole } from './console';
import { runnable } from './evaluate';
import { Pulse } from './pulse';

const WORK_OF = { level: 'rules', board: 'rules', theme: 'painting', tools: 'tools' } as const;

type Service = keyof typeof WORK_OF;
type Methods = Record<string, (...args: unknown[]) => unknown>;

function load(modules: PluginModule[], pulse: Pulse): PluginEngine {
  const breatheThen = (work?: Work) => async (): Promise<void> => {
    await breathe();
    pulse.beat(work);
  };
  const engine = loadPluginEngine(modules.map(runnable), {
    paintHost: { ...createBrowserPaintHost(async () => paintExtras), breathe: breatheThen('painting') },
    breathe: breatheThen(),
    tracer: pulse,
  });
  for (const [key, layer] of engine.registry.layers) {
    if (!key.includes('/')) continue;
    const { draw } = layer;
    layer.draw = (...args) => pulse.during('drawing', () => draw(...args));
  }
  return engine;
}

function run(port: MessagePort, modules: PluginModule[]): void {
  const post = port.postMessage.bind(port);
  const pulse = new Pulse(post, modules.length);
  captureConsole((line) => post({ type: 'log', ...line }));
  let engine: PluginEngine | undefined;
  const call = (service: Service, method: string, args: unknown[]): unknown => {
    engine ??= pulse.during('rules', () => load(modules, pulse));
    return (engine[service] as unknown as Methods)[method](...args);
  };
  const listen = (receive: (message: unknown) => void): void => {
    port.onmessage = ({ data }) => {
      pulse.begin(data.id, WORK_OF[data.args[0] as Service]);
      receive(data);
    };
  };
  serve({ post, listen }, { call });
}

self.onmessage = ({ ports: [port] }) => {
  self.onmessage = null;
  port.onmessage = ({ data }) => run(port, data);
  // No plugin is in here yet, so the page believes this one message.
  port.postMessage({
    mechanics: describeMechanics(builtInRegistry),
    layers: builtInLayerTypes,
    rulesets: builtInRulesetInfos,
  } satisfies BuiltIns);
};
