// Read, outline, prove: what follows each change of a level.
import { isWithin } from '../../engine/document/pointer';
import type { Problem } from '../../engine/document/problem';
import type { LevelReader } from '../../engine/document/read';
import { withPackPhysics } from '../../engine/document/read-pack';
import type { Finding } from '../../engine/finding';
import type { LevelDocument } from '../../engine/level/document';
import type { Outline } from '../../engine/level/outline';
import type { Runtime } from '../../engine/runtime/protocol';
import type { Proof } from '../../engine/solver/proof';
import { problemsToShow, type Examiner } from './analyse';
import { beginGlance, type Glance } from './glance';
import { lastWitnesses } from './last-witness';
import { lacksOnlyPlugins } from './plugin-parts';
import { fingerprint, type ProofCache } from './proof-cache';
import { openDocumentOf } from './selection';
import { buildAnyway } from './stand-in';
import type { StudioStore } from './studio-store';
import { jsonIn } from './syntax';

export interface Analysts {
  read: LevelReader;
  builder: Pick<Runtime, 'outline'>;
  prover: Pick<Runtime, 'prove'>;
  proofs: ProofCache;
  themeWarnings(level: LevelDocument): Promise<Finding[]>;
  /** Whether the drag under way is one on the stage, during which no panel needs places in the text. */
  isOnStage?(): boolean;
}

/** A drag edits on every frame, which is faster than searches can be set up. A reused witness needs no such rest. */
const SEARCH_SPACING_MS = 60;
/** A search under a drag. A longer one would be of a level long gone, and take a core from the page. */
const GLANCE_STEPS = 40_000;

export function examineLevels(store: StudioStore, analysts: Analysts): Examiner {
  const { read, builder, prover, proofs, themeWarnings, isOnStage } = analysts;
  /** The last ones found, which hold for as long as the level names the same theme. */
  let warned: { theme?: string; findings: Finding[] } = { findings: [] };
  const witnesses = lastWitnesses(store);
  let spacing = Promise.resolve();
  let search: { print: string; proof: Promise<Proof | null> } | undefined;
  let glance: Glance | undefined;
  let glances = 0;
  /** After a glance, the store's outline may be of the level a few frames before. */
  let isOutlineBehind = false;

  async function build(level: LevelDocument): Promise<{ outline: Outline; failure: unknown }> {
    const { built, placeholders, failure } = await buildAnyway(level, builder.outline);
    const isOfLevel = ({ pointer }: Finding): boolean =>
      !placeholders.some((each) => each.pointer.startsWith('/extras') && isWithin(pointer, each.pointer));
    return { outline: { ...built, findings: built.findings.filter(isOfLevel) }, failure };
  }

  /** Null if that is not enough to tell. */
  async function proveBriefly(level: LevelDocument): Promise<Proof | null> {
    const { openKey } = store.getState();
    search = undefined;
    const proof = await prover.prove(level, { budget: GLANCE_STEPS, previous: witnesses.get(openKey) });
    if (proof?.witness) witnesses.set(openKey, proof.witness);
    return proof?.verdict === 'undecided' ? null : proof;
  }

  function isGlanceEnough(): boolean {
    if (store.getState().dragging && isOnStage?.()) {
      glance ??= beginGlance(store, {
        read,
        build: async (level) => (await build(level)).outline,
        prove: proveBriefly,
        standing: () => warned.findings,
      });
      if (glance.follow()) {
        glances++;
        return (isOutlineBehind = true);
      }
    }
    glance?.stop();
    glance = undefined;
    return false;
  }

  async function prove(level: LevelDocument, print: string, isCurrent: () => boolean): Promise<Proof | null> {
    await spacing;
    if (!isCurrent()) return null;
    const { openKey } = store.getState();
    // Typing a comment does not restart the search.
    if (search?.print !== print) {
      const proof = prover.prove(level, { attemptRefused: true, previous: witnesses.get(openKey) });
      search = { print, proof };
      spacing = new Promise((resolve) => {
        setTimeout(resolve, SEARCH_SPACING_MS);
        proof.then(
          (found) => found?.isReused && resolve(),
          () => {},
        );
      });
    }
    const proof = await search.proof;
    if (proof) proofs.set(print, proof);
    // Even if the text has moved on, as it has in a drag: the next search starts from this one.
    if (proof?.witness) witnesses.set(openKey, proof.witness);
    return proof;
  }

  async function examine(isCurrent: () => boolean): Promise<void> {
    if (isGlanceEnough()) return;
    const glancesBefore = glances;
    const { text, openKey, kind, level: shown, outline: shownOutline } = store.getState();
    const reading = read(text);
    const own = lacksOnlyPlugins(reading.problems) ? (jsonIn(text) as LevelDocument) : reading.level;
    const { pack } = openDocumentOf(store.getState());
    const whole = own && withPackPhysics(own, pack);
    if (warned.theme !== whole?.theme) warned = { findings: [] };
    const problemsWith = (findings: Finding[]): Problem[] =>
      problemsToShow(store.getState().problems, [
        ...reading.problems,
        ...reading.place([...findings, ...warned.findings]),
      ]);
    const fresh = { locator: reading, failure: undefined, stale: !whole };
    if (!whole) {
      store.setState({ ...fresh, problems: problemsWith([]), proofPending: false });
      // What can be read of it still meets the builder, so that every problem is told in one pass.
      const outline = reading.salvaged && (await builder.outline(withPackPhysics(reading.salvaged, pack)));
      if (outline && isCurrent()) store.setState({ problems: problemsWith(outline.findings) });
      return;
    }

    const print = fingerprint(whole);
    // The same objects for the same level, so that views are not rebuilt.
    const isShown = shown !== undefined && fingerprint(shown) === print;
    const level = isShown ? shown : whole;
    const showProof = (proof: Proof): void => {
      if (proof.witness) witnesses.set(openKey, proof.witness);
      store.setState({
        proof,
        provedLevel: level,
        proofPending: false,
        problems: problemsWith(proof.findings),
      });
    };

    // The builder answers within a frame or two. Until then its last findings stand, or a drag would flicker.
    store.setState({ ...fresh, problems: problemsWith(shownOutline?.findings ?? []), proofPending: true });
    const known = reading.level && proofs.get(print);
    if (known && isShown) showProof(known);

    const { outline, failure } = await build(level);
    if (store.getState().openKey !== openKey || store.getState().kind !== kind) return;
    if (glances !== glancesBefore) return;
    // Shown even when the text has moved on: it is still the last good level.
    if (store.getState().level !== level || isOutlineBehind) {
      isOutlineBehind = false;
      store.setState({ level, outline });
    }
    if (!isCurrent()) return;
    if (level.theme !== undefined) {
      const findings = await themeWarnings(level);
      if (!isCurrent()) return;
      warned = { theme: level.theme, findings };
    }
    if (known) return showProof(known);

    store.setState({ problems: problemsWith(outline.findings) });
    if (failure) throw failure;
    if (!reading.level)
      return store.setState({ proof: undefined, provedLevel: undefined, proofPending: false });
    const proof = await prove(level, print, isCurrent);
    if (proof && isCurrent()) showProof(proof);
  }

  return {
    inputs: (state) => [
      state.library,
      openDocumentOf(state).pack?.physics,
      state.proofEdition,
      state.dragging,
    ],
    examine: (isCurrent) =>
      examine(isCurrent).catch((failure: unknown) => {
        if (isCurrent()) search = undefined;
        throw failure;
      }),
  };
}
