// Read, outline, prove: what follows each change of a level.
import type { Problem } from '../../engine/document/problem';
import type { LevelReader } from '../../engine/document/read';
import type { Finding } from '../../engine/finding';
import type { LevelDocument } from '../../engine/level/document';
import type { Runtime } from '../../engine/runtime/protocol';
import type { Proof } from '../../engine/solver/proof';
import { problemsToShow, type Examiner } from './analyse';
import { fingerprint, type ProofCache } from './proof-cache';
import type { StudioStore } from './studio-store';

export interface Analysts {
  read: LevelReader;
  builder: Pick<Runtime, 'outline'>;
  prover: Pick<Runtime, 'prove'>;
  proofs: ProofCache;
  themeWarnings(level: LevelDocument): Promise<Finding[]>;
}

/** A drag edits on every frame, which is faster than searches can be set up. */
const SEARCH_SPACING_MS = 60;

export function examineLevels(store: StudioStore, analysts: Analysts): Examiner {
  const { read, builder, prover, proofs, themeWarnings } = analysts;
  /** The last ones found, which hold for as long as the level names the same theme. */
  let warned: { theme?: string; findings: Finding[] } = { findings: [] };
  let spacing = Promise.resolve();
  let search: { print: string; proof: Promise<Proof | null> } | undefined;

  async function prove(level: LevelDocument, print: string, isCurrent: () => boolean): Promise<Proof | null> {
    await spacing;
    if (!isCurrent()) return null;
    // Typing a comment does not restart the search.
    if (search?.print !== print) {
      spacing = new Promise((resolve) => setTimeout(resolve, SEARCH_SPACING_MS));
      search = { print, proof: prover.prove(level, { attemptRefused: true }) };
    }
    const proof = await search.proof;
    if (proof) proofs.set(print, proof);
    return proof;
  }

  async function examine(isCurrent: () => boolean): Promise<void> {
    const { text, openKey, kind, level: shown, outline: shownOutline } = store.getState();
    const reading = read(text);
    if (warned.theme !== reading.level?.theme) warned = { findings: [] };
    const problemsWith = (findings: Finding[]): Problem[] =>
      problemsToShow(store.getState().problems, [
        ...reading.problems,
        ...reading.place([...findings, ...warned.findings]),
      ]);
    const fresh = { locator: reading, failure: undefined, stale: !reading.level };
    if (!reading.level) {
      store.setState({ ...fresh, problems: problemsWith([]), proofPending: false });
      // What can be read of it still meets the builder, so that every problem is told in one pass.
      const outline = reading.salvaged && (await builder.outline(reading.salvaged));
      if (outline && isCurrent()) store.setState({ problems: problemsWith(outline.findings) });
      return;
    }

    const print = fingerprint(reading.level);
    // The same objects for the same level, so that views are not rebuilt.
    const isShown = shown !== undefined && fingerprint(shown) === print;
    const level = isShown ? shown : reading.level;
    const showProof = (proof: Proof): void =>
      store.setState({
        proof,
        provedLevel: level,
        proofPending: false,
        problems: problemsWith(proof.findings),
      });

    // The builder answers within a frame or two. Until then its last findings stand, or a drag would flicker.
    store.setState({ ...fresh, problems: problemsWith(shownOutline?.findings ?? []), proofPending: true });
    const known = proofs.get(print);
    if (known && isShown) showProof(known);

    const outline = await builder.outline(level);
    if (store.getState().openKey !== openKey || store.getState().kind !== kind) return;
    // Shown even when the text has moved on: it is still the last good level.
    if (store.getState().level !== level) store.setState({ level, outline });
    if (!isCurrent()) return;
    if (level.theme !== undefined) {
      const findings = await themeWarnings(level);
      if (!isCurrent()) return;
      warned = { theme: level.theme, findings };
    }
    if (known) return showProof(known);

    store.setState({ problems: problemsWith(outline.findings) });
    const proof = await prove(level, print, isCurrent);
    if (proof && isCurrent()) showProof(proof);
  }

  return {
    inputs: ({ library }) => [library],
    examine: (isCurrent) =>
      examine(isCurrent).catch((failure: unknown) => {
        if (isCurrent()) search = undefined;
        throw failure;
      }),
  };
}
