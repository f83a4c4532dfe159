// The worker process's side: it runs the jobs that its parent sends, one at a time, each with its own plugins.
import { Console } from 'node:console';
import { setImmediate } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import { exporters } from '../../../../plugins/exporters';
import { faultIn } from '../../../engine/plugin/fault';
import { thrownBy } from '../../../engine/plugin/guard';
import type { PluginFactory, PluginModule } from '../../../engine/plugin/module';
import type { PluginTools } from '../../../engine/plugin/protocol';
import { loadPluginEngine } from '../../plugin-engine';
import { InvalidInput } from '../invalid-input';
import { createKit, partsOf, type Kit } from '../kit';
import { nodePaintHost } from '../paint-host';
import { sendNote } from './notes';
import { BATCH, scriptName, type Call, type JobReply, type JobRequest, type Limits } from './protocol';
import { startPulse, type Pulse } from './pulse';

/** Its arguments and its result are plain data. */
export type Job = (kit: Kit, ...args: never[]) => unknown;

interface Workplace {
  kit: Kit;
  tools: PluginTools;
}

/** A search calls a hook millions of times, and formatting that many lines would take minutes. */
const MOST_LOGS = 1000;

/** All of it goes to standard output, which leaves standard error to Node's last words. */
function limitConsole(): void {
  const real = new Console(process.stdout) as unknown as Record<string, (...args: unknown[]) => void>;
  let count = 0;
  for (const method of Object.keys(real))
    Reflect.set(console, method, (...args: unknown[]) => {
      if (count++ < MOST_LOGS) real[method](...args);
    });
}

function explainEndings({ lastSite }: Pulse): void {
  const explainExit = (code: number): void => {
    const deed = `ended its process, with exit code ${code}`;
    sendNote({ site: lastSite(), stop: { code: 'plugin/threw', deed, stack: new Error().stack } });
  };
  process.on('exit', explainExit);
  process.on('uncaughtException', (thrown) => {
    const { deed, stack } = thrownBy({ plugin: '' }, 'from a timer or a promise', thrown).fault;
    sendNote({ site: lastSite(), stop: { code: 'plugin/threw', deed, stack } });
    process.off('exit', explainExit).exit(1);
  });
}

function setUp(plugins: [hash: string, module: PluginModule][], { tracer, beat }: Pulse): Workplace {
  const breathe = (): Promise<void> => {
    beat();
    return setImmediate();
  };
  const runnable = plugins.map(([hash, { file, code }]) => {
    const factory: PluginFactory = (...args) =>
      compileFunction(code, ['require', 'exports', 'module'], { filename: scriptName(hash) })(...args);
    return { file, factory };
  });
  const paintHost = { ...nodePaintHost, breathe };
  const { registry, tools } = loadPluginEngine(runnable, {
    paintHost,
    breathe,
    tracer,
    builtIn: [exporters],
  });
  return { kit: createKit(partsOf(registry), { paintHost, beat }), tools };
}

/** A job named `tools.METHOD` is one of `PluginTools`, and `BATCH` takes a list of others. */
export function serveJobs(jobs: Record<string, Job>): void {
  const { limits, parent } = JSON.parse(process.argv[2]) as { limits: Limits; parent: number };
  const send = process.send!.bind(process);
  const modules: JobRequest['modules'] = {};
  const workplaces = new Map<string, Workplace>();
  let isIdle = true;
  const pulse = startPulse(limits, parent, () => isIdle);
  limitConsole();
  explainEndings(pulse);

  async function perform({ name, args, plugins }: JobRequest): Promise<unknown> {
    const key = plugins.toSorted().join();
    const workplace =
      workplaces.get(key) ??
      setUp(
        plugins.map((hash) => [hash, modules[hash]]),
        pulse,
      );
    workplaces.set(key, workplace);
    pulse.tracer.reset();
    const { kit, tools } = workplace;
    if (name === BATCH) {
      const values: unknown[] = [];
      for (const call of args as Call[]) {
        values.push(await jobs[call.name](kit, ...(call.args as never[])));
        pulse.beat();
      }
      return values;
    }
    return name.startsWith('tools.')
      ? Reflect.apply(Reflect.get(tools, name.slice('tools.'.length)), tools, args)
      : jobs[name](kit, ...(args as never[]));
  }

  process.on('message', async (request: JobRequest) => {
    Object.assign(modules, request.modules);
    isIdle = false;
    pulse.tracer.reset();
    try {
      const value = await perform(request);
      // A promise that the plugin left rejected is this job's fault, and not the next one's.
      await setImmediate();
      send({ value } satisfies JobReply);
    } catch (thrown) {
      const fault = faultIn(thrown);
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      const { message, stack } = error;
      const name = error instanceof InvalidInput ? InvalidInput.NAME : error.name;
      send((fault ? { fault } : { failure: { name, message, stack } }) satisfies JobReply);
    }
    isIdle = true;
  });
}
