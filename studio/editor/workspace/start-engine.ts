import { createLevelReader } from '../../engine/document/read';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { analyse, messageOf } from '../store/analyse';
import { ProofCache } from '../store/proof-cache';
import { summarise } from './summaries';

async function start(): Promise<void> {
  // A worker each, so that no search holds up a redraw, and the list never holds up the open document.
  const [builder, prover] = [startRuntime(), startRuntime()];
  const mechanics = await builder.mechanics();
  const read = createLevelReader(mechanics);
  const proofs = new ProofCache();
  useStudio.setState({ mechanics });
  analyse(useStudio, { read, builder, prover, proofs });
  summarise(useStudio, { read, runtime: startRuntime(), proofs });
}

export function startEngine(): void {
  start().catch((failure: unknown) => useShell.setState({ startFailure: messageOf(failure) }));
}
