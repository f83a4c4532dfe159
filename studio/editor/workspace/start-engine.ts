import { createLevelReader } from '../../engine/document/read';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { useShell } from '../shell/shell-state';
import { useStudio } from '../store';
import { analyse, messageOf } from '../store/analyse';
import { ProofCache } from '../store/proof-cache';
import { strings } from '../strings';
import { summarise } from './summaries';

const PATIENCE_MS = 15_000;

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
  const report = (startFailure: string | undefined): void => useShell.setState({ startFailure });
  // A worker that is blocked says nothing at all.
  const timer = setTimeout(report, PATIENCE_MS, strings.notices.noAnswer);
  void start()
    .then(() => undefined, messageOf)
    .then((failure) => {
      clearTimeout(timer);
      report(failure);
    });
}
