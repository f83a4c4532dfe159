// The half of sandbox.ts that runs in Chromium.
import type { LevelDocument } from '../studio/engine/level/document';
import { connect } from '../studio/engine/runtime/port';
import { RUNTIME_METHODS, type Runtime } from '../studio/engine/runtime/protocol';
import { loadPlugin } from '../studio/hosts/browser/plugins/load';
import { startSandbox } from '../studio/hosts/browser/plugins/sandbox';
import { portTo } from '../studio/hosts/browser/worker-port';
import OrdinaryWorker from './sandbox.worker?worker';

export interface Race {
  source: string;
  level: LevelDocument;
  budget?: number;
  /** Proofs in each round. */
  proofs: number;
  rounds: number;
}

export interface Laps {
  steps: number;
  /** Of one proof, in each round. */
  ordinaryMs: number[];
  sandboxedMs: number[];
}

export async function race({ source, level, budget, proofs, rounds }: Race): Promise<Laps> {
  const sandbox = startSandbox([(await loadPlugin('plugin.ts', source)).module]);
  const worker = new OrdinaryWorker();
  const runtimes = [connect<Runtime>(portTo(worker), RUNTIME_METHODS), sandbox.level];
  const [ordinary, sandboxed] = await Promise.all(
    runtimes.map((runtime) => runtime.prove(level, { budget })),
  );
  if (JSON.stringify(ordinary) !== JSON.stringify(sandboxed))
    throw new Error(`The two proofs of "${level.id}" differ.`);

  const times: number[][] = [[], []];
  for (let round = 0; round < rounds; round++)
    for (const side of round % 2 ? [0, 1] : [1, 0]) {
      const start = performance.now();
      for (let proof = 0; proof < proofs; proof++) await runtimes[side].prove(level, { budget });
      times[side].push((performance.now() - start) / proofs);
    }
  sandbox.dispose();
  worker.terminate();
  return { steps: ordinary!.steps, ordinaryMs: times[0], sandboxedMs: times[1] };
}
