import { verdictWithout } from '../../engine/document/problem';
import { createLevelReader, type LevelReader } from '../../engine/document/read';
import type { Finding } from '../../engine/finding';
import type { LevelDocument } from '../../engine/level/document';
import type { Runtime } from '../../engine/runtime/protocol';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { useStudio } from '../store';
import { analyse } from '../store/analyse';
import { examineLevels } from '../store/examine-level';
import { isRecipe } from '../store/library';
import { fingerprint, ProofCache } from '../store/proof-cache';
import { strings } from '../strings';
import { summariseKind, type Summariser } from '../workspace/summaries';
import { loadLayerTypes, startRecipes } from './recipe';

const hasOwnRecipes = (): boolean =>
  useStudio.getState().documents.some((each) => isRecipe(each) && !each.builtIn);

async function themeWarnings(level: LevelDocument): Promise<Finding[]> {
  if (level.theme === undefined) return [];
  if (hasOwnRecipes()) await startRecipes();
  const { library } = useStudio.getState();
  if (library.some(({ kind, id }) => kind === 'theme' && id === level.theme)) return [];
  return (await import('../../engine/document/library-findings')).levelThemeWarnings(level, library);
}

const levelSummariser = (read: LevelReader, runtime: Runtime, proofs: ProofCache): Summariser => ({
  // The theme stage offers every level to dress.
  drawsUnseen: true,
  inputs: () => [],

  async draw({ text }) {
    const { level, problems } = read(text);
    if (!level) return { verdict: verdictWithout(problems) };
    const { segments, steps = [], tier } = level;
    const count = (segments?.length ? segments.flatMap((segment) => segment.steps) : steps).length;
    return {
      level,
      facts: [strings.sidebar.stepCount(count), tier],
      picture: { spawn: await runtime.open(level, { window: level.reference }) },
      verdict: proofs.get(fingerprint(level))?.verdict,
    };
  },

  async judge(_, { level }) {
    const print = fingerprint(level!);
    const proof = proofs.get(print) ?? (await runtime.prove(level!));
    // Any other proof may lack the attempt that the stage shows.
    if (proof?.verdict === 'accepted') proofs.set(print, proof);
    return proof?.verdict ?? 'undecided';
  },
});

export async function startLevels(): Promise<void> {
  // A worker each, so that no search holds up a redraw, and the list never holds up the open document.
  const [builder, prover] = [startRuntime(), startRuntime()];
  const mechanics = await builder.mechanics();
  const read = createLevelReader(mechanics);
  const proofs = new ProofCache();
  useStudio.setState({ mechanics });
  // What dresses a level waits for its verdict, unless it wears a theme. Built-ins need no reader.
  useStudio.subscribe(({ level, proofPending }) => {
    if (level && (level.theme !== undefined || !proofPending))
      void (hasOwnRecipes() ? startRecipes : loadLayerTypes)();
  });
  analyse(useStudio, 'level', examineLevels(useStudio, { read, builder, prover, proofs, themeWarnings }));
  summariseKind('level', levelSummariser(read, startRuntime(), proofs));
}
