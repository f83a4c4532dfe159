import type { LevelReader } from '../../engine/document/read';
import type { Runtime } from '../../engine/runtime/protocol';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import type { ProofCache } from '../store/proof-cache';
import { keepRepairs } from './keep-repairs';
import { useRepairs } from './repair-store';

let started: Runtime | undefined;

export const repairRuntime = (): Runtime => (started ??= startRuntime());

const isWatching = (): boolean => useStage.getState().status?.mode === 'watching';

const whenUnwatched = (): Promise<void> =>
  new Promise((resolve) => {
    if (!isWatching()) return resolve();
    const stop = useStage.subscribe(() => {
      if (isWatching()) return;
      stop();
      resolve();
    });
  });

export function startRepairs(read: LevelReader, proofs: ProofCache): void {
  keepRepairs(useStudio, useRepairs, { read, proofs, runtime: repairRuntime, whenUnwatched });
}
