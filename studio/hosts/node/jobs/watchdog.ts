// A thread of the worker process. It ends the process when a plugin is stuck, memory runs out, or the parent goes.
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PluginSite } from '../../../engine/plugin/fault';
import { sendNote } from './notes';
import { PLUGIN_FRAME, PULSE, PULSE_MS, type Limits, type Note } from './protocol';
import { peekAtStack } from './stack-peek';

const { pulse, limits, parent } = workerData as { pulse: Int32Array; limits: Limits; parent: number };

/** The engine's own work between two signs of life, such as encoding a large image, gets this many times the limit. */
const ENGINE_ALLOWANCE = 12;
/** Below this share of a core, a process is asleep, and not merely on a busy machine. */
const ASLEEP = 0.02;
/** Memory is still growing while the stack is awaited. */
const LAST_LOOK_MS = 400;

const sites: (PluginSite | undefined)[] = [undefined];

function currentSite(): PluginSite | undefined {
  const at = Atomics.load(pulse, PULSE.site);
  for (let sent; (sent = receiveMessageOnPort(parentPort!));) sites.push(sent.message);
  return sites[at];
}

function end(stop?: Note['stop']): void {
  if (stop) sendNote({ site: currentSite(), stop });
  process.kill(process.pid, 'SIGKILL');
}

function hasParent(): boolean {
  try {
    // Windows never changes a process's parent, so it is asked too.
    return process.ppid === parent && process.kill(parent, 0);
  } catch {
    return false;
  }
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The time since the last sign of life. Looks are counted, not the clock, so a suspended machine ages nothing. */
const startLull = (): { progress: number; turns: number; cpu: number; looks: number; peeks: number } => ({
  progress: Atomics.load(pulse, PULSE.progress),
  turns: Atomics.load(pulse, PULSE.turns),
  cpu: cpuSeconds(),
  looks: 0,
  peeks: 0,
});

let lull = startLull();
const goesOn = ({ progress }: typeof lull): boolean => Atomics.load(pulse, PULSE.progress) === progress;

function watchTime(): void {
  if (!goesOn(lull)) return void (lull = startLull());
  const watched = lull;
  const { seconds } = limits;
  const busy = cpuSeconds() - lull.cpu;
  const passed = (++lull.looks * PULSE_MS) / 1000;
  const waited = ((Atomics.load(pulse, PULSE.turns) - lull.turns) * PULSE_MS) / 1000;
  const timeout = (deed: string, stack?: string): void => end({ code: 'plugin/timeout', deed, stack });
  const allowance = ENGINE_ALLOWANCE * seconds;
  if (waited > seconds || (passed > allowance && busy < passed * ASLEEP))
    timeout(`was stopped after waiting for more than ${seconds} s`);
  else if (busy > allowance) timeout(`was stopped after ${allowance} s with no progress`);
  else if (busy > seconds * (lull.peeks + 1)) {
    lull.peeks++;
    void peekAtStack((stack) => {
      if (goesOn(watched) && PLUGIN_FRAME.test(stack))
        timeout(`was stopped after ${seconds} s in one call`, stack);
    });
  }
}

async function stopForMemory(): Promise<void> {
  const deed = `was stopped at the limit of ${limits.megabytes.toLocaleString('en')} MB of memory`;
  const stop = { code: 'plugin/out-of-memory', deed } as const;
  // V8 may give up first.
  sendNote({ site: currentSite(), stop });
  void peekAtStack((stack) => end({ ...stop, stack }));
  await sleep(LAST_LOOK_MS);
  end();
}

for (let told: PluginSite | undefined; hasParent(); await sleep(PULSE_MS)) {
  const site = currentSite();
  if (site !== told) sendNote({ site: (told = site) });
  if (process.memoryUsage.rss() > limits.megabytes * 2 ** 20) await stopForMemory();
  watchTime();
}
end();
