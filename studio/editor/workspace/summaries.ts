// A thumbnail and a verdict for every document, worked out while the open one leaves the machine idle.
import { create } from 'zustand';
import { verdictWithout } from '../../engine/document/problem';
import type { LevelReader } from '../../engine/document/read';
import type { LevelDocument } from '../../engine/level/document';
import type { Runtime, PlayUpdate } from '../../engine/runtime/protocol';
import type { Verdict } from '../../engine/solver/proof';
import type { StudioDocument, StudioStore } from '../store';
import { fingerprint, type ProofCache } from '../store/proof-cache';

export interface Summary {
  /** The text that this is about. */
  text: string;
  /** Unset when the text is broken. */
  level?: LevelDocument;
  /** The last good level, at its spawn. */
  picture?: PlayUpdate;
  verdict?: Verdict;
}

export const useSummaries = create<Record<string, Summary | undefined>>(() => ({}));

export interface Summarisers {
  read: LevelReader;
  runtime: Pick<Runtime, 'open' | 'prove'>;
  proofs: ProofCache;
}

/** How long the open document must rest before anything is done for the list. */
const REST_MS = 150;

export function summarise(store: StudioStore, { read, runtime, proofs }: Summarisers): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWorking = false;
  const summaryOf = (key: string): Summary | undefined => useSummaries.getState()[key];

  async function draw({ key, text }: StudioDocument): Promise<void> {
    const summary: Summary = { text, picture: summaryOf(key)?.picture };
    try {
      const { level, problems } = read(text);
      if (level) {
        const picture = await runtime.open(level, { window: level.reference });
        Object.assign(summary, { level, picture, verdict: proofs.get(fingerprint(level))?.verdict });
      } else summary.verdict = verdictWithout(problems);
    } catch {
      // Opening the document meets the same failure, and shows it.
      summary.verdict = 'undecided';
    }
    useSummaries.setState({ [key]: summary });
  }

  async function prove({ key }: StudioDocument): Promise<void> {
    const summary = summaryOf(key)!;
    const print = fingerprint(summary.level!);
    const proof = proofs.get(print) ?? (await runtime.prove(summary.level!).catch(() => null));
    // Any other proof may lack the attempt that the stage shows.
    if (proof?.verdict === 'accepted') proofs.set(print, proof);
    useSummaries.setState({ [key]: { ...summary, verdict: proof?.verdict ?? 'undecided' } });
  }

  function nextJob(): Promise<void> | undefined {
    const { documents, openKey, proofPending, playing } = store.getState();
    if (timer !== undefined || playing) return undefined;
    const undrawn = documents.find(({ key, text }) => summaryOf(key)?.text !== text);
    if (undrawn) return draw(undrawn);
    const unproved = documents.find(({ key }) => key !== openKey && !summaryOf(key)?.verdict);
    return unproved && !proofPending ? prove(unproved) : undefined;
  }

  async function work(): Promise<void> {
    timer = undefined;
    if (isWorking) return;
    isWorking = true;
    for (let job = nextJob(); job; job = nextJob()) await job;
    isWorking = false;
  }

  function rest(): void {
    clearTimeout(timer);
    timer = setTimeout(work, REST_MS);
  }

  store.subscribe((state, before) => {
    const watched = ['documents', 'openKey', 'proofPending', 'playing'] as const;
    if (watched.some((name) => state[name] !== before[name])) rest();
  });
  rest();
}
