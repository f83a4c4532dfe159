// Once editing pauses: fixes for a level that is not accepted, and a fresh proof of one that a reused witness won.
import type { StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { LevelReader } from '../../engine/document/read';
import { withPackPhysics } from '../../engine/document/read-pack';
import type { LevelDocument } from '../../engine/level/document';
import type { Repair } from '../../engine/repair/repair';
import type { Runtime } from '../../engine/runtime/protocol';
import type { Proof } from '../../engine/solver/proof';
import { openDocumentOf, type StudioState } from '../store';
import { fingerprint, ProofCache } from '../store/proof-cache';
import { NO_OFFERS, type RepairState } from './repair-store';

const PAUSE_MS = 400;

export interface Menders {
  read: LevelReader;
  /** Not the verdict's runtime, whose search may go on meanwhile. */
  runtime(): Pick<Runtime, 'prove' | 'repair'>;
  proofs: ProofCache;
  /** Resolves when the run on the stage may be replaced. */
  whenUnwatched(): Promise<void>;
}

type Job = 'repair' | 'confirm';

function jobFor(studio: StudioState): Job | undefined {
  const { kind, level, stale, dragging, failure, problems, proof, proofPending } = studio;
  if (kind !== 'level' || !level || stale || dragging || failure !== undefined) return undefined;
  if (problems.some(({ code }) => code.startsWith('plugin/'))) return undefined;
  // A search that outlasts the pause may take seconds to run out.
  if (proofPending || proof?.witness === null) return 'repair';
  return proof?.isReused && 'confirm';
}

/** Follows the studio until the function returned is called. */
export function keepRepairs(
  studio: StoreApi<StudioState>,
  offers: StoreApi<RepairState>,
  { read, runtime, proofs, whenUnwatched }: Menders,
): () => void {
  const [knownRepairs, freshProofs] = [new ProofCache<Repair[]>(), new ProofCache<Proof>()];
  let inputs: unknown[] = [];
  let stop = new AbortController();

  /** Gives null if it is cancelled or a plugin fails. The verdict tells of the faults that matter. */
  async function ask<Answer>(
    level: LevelDocument,
    method: (level: LevelDocument) => Promise<Answer | null>,
    cache: ProofCache<Answer>,
    signal: AbortSignal,
  ): Promise<Answer | null> {
    const known = cache.get(fingerprint(level));
    if (known) return known;
    // A later search cancels it, and this one ends at once.
    const cancel = (): void =>
      void runtime()
        .prove(level, { budget: 0 })
        .catch(() => {});
    signal.addEventListener('abort', cancel);
    const answer = await method(level).catch(() => null);
    signal.removeEventListener('abort', cancel);
    if (answer) cache.set(fingerprint(level), answer);
    return answer;
  }

  async function repair(level: LevelDocument, signal: AbortSignal): Promise<void> {
    const { openKey, text } = studio.getState();
    offers.setState({ search: 'looking' });
    const repairs = await ask(level, (each) => runtime().repair(each), knownRepairs, signal);
    if (signal.aborted) return;
    offers.setState({ search: 'done', fixes: (repairs ?? []).map((each) => ({ ...each, openKey, text })) });
  }

  async function confirm(level: LevelDocument, signal: AbortSignal): Promise<void> {
    const { openKey, text, proof } = studio.getState();
    const fresh = await ask(level, (each) => runtime().prove(each), freshProofs, signal);
    if (!fresh || signal.aborted) return;
    if (!fresh.witness) {
      const witness = proof!.witness!;
      const edits = [{ op: 'set' as const, pointer: '/witness', value: witness }];
      return offers.setState({ storing: { changes: [], edits, witness, openKey, text } });
    }
    // From here on the studio shows the run and the warnings that `check` gives.
    await whenUnwatched();
    if (signal.aborted) return;
    proofs.set(fingerprint(level), fresh);
    studio.setState(({ proofEdition }) => ({ proofEdition: proofEdition + 1 }));
  }

  function begin(job: Job, signal: AbortSignal): void {
    const now = studio.getState();
    // From the text, since the store's level follows it a moment later.
    const own = read(now.text).level;
    if (own) void { repair, confirm }[job](withPackPhysics(own, openDocumentOf(now).pack), signal);
  }

  function follow(now: StudioState): void {
    const job = jobFor(now);
    const next = job ? [job, now.openKey, now.text, now.level, now.plugins] : [];
    if (shallow(next, inputs)) return;
    inputs = next;
    stop.abort();
    offers.setState(NO_OFFERS, true);
    if (!job) return;
    const { signal } = (stop = new AbortController());
    const timer = setTimeout(() => begin(job, signal), PAUSE_MS);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }

  const unsubscribe = studio.subscribe(() => follow(studio.getState()));
  follow(studio.getState());
  return () => {
    unsubscribe();
    stop.abort();
  };
}
