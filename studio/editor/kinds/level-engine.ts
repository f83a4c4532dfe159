import { verdictWithout } from '../../engine/document/problem';
import { createLevelReader, type LevelReader } from '../../engine/document/read';
import { withPackPhysics } from '../../engine/document/read-pack';
import type { Finding } from '../../engine/finding';
import type { LevelDocument } from '../../engine/level/document';
import type { Runtime } from '../../engine/runtime/protocol';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { allWords, saidChoice } from '../../views/language';
import { afterFirstScreen } from '../shell/first-screen';
import { useStage } from '../stage/stage-store';
import { useStudio } from '../store';
import { analyse } from '../store/analyse';
import { examineLevels } from '../store/examine-level';
import { isRecipe } from '../store/library';
import { lacksOnlyPlugins } from '../store/plugin-parts';
import { fingerprint, ProofCache } from '../store/proof-cache';
import { buildAnyway } from '../store/stand-in';
import { jsonIn } from '../store/syntax';
import { following, setTypes } from '../store/types';
import { strings } from '../strings';
import { summariseKind, type Summariser } from '../workspace/summaries';
import { once } from './once';
import { loadLayerTypes, startRecipes } from './recipe';

const hasOwnRecipes = (): boolean =>
  useStudio.getState().documents.some((each) => isRecipe(each) && !each.builtIn);

const startDressing = (): void => void (hasOwnRecipes() ? startRecipes : loadLayerTypes)();

async function themeWarnings(level: LevelDocument): Promise<Finding[]> {
  if (level.theme === undefined) return [];
  if (hasOwnRecipes()) await afterFirstScreen().then(startRecipes);
  const { library } = useStudio.getState();
  if (library.some(({ kind, id }) => kind === 'theme' && id === level.theme)) return [];
  return (await import('../../engine/document/library-findings')).levelThemeWarnings(level, library);
}

const levelSummariser = (read: LevelReader, runtime: Runtime, proofs: ProofCache): Summariser => ({
  // The theme stage offers every level to dress.
  drawsUnseen: true,
  inputs: ({ pack }) => [
    pack?.physics,
    pack?.require,
    // A required audit may be a plugin's that the level does not name.
    pack?.require?.some((key) => key.includes('/')) && useStudio.getState().plugins,
  ],

  async draw({ text, pack }) {
    const { problems, level: sound } = read(text);
    const own = lacksOnlyPlugins(problems) ? (jsonIn(text) as LevelDocument) : sound;
    const level = own && withPackPhysics(own, pack);
    if (!level) return { verdict: verdictWithout(problems) };
    const { segments, steps = [], tier } = level;
    const count = (segments?.length ? segments.flatMap((segment) => segment.steps) : steps).length;
    const { built, placeholders } = await buildAnyway(level, (each) =>
      runtime.open(each, { window: level.reference }),
    );
    const isWhole = placeholders.length === 0;
    await allWords();
    const known = pack?.require?.length ? undefined : proofs.get(fingerprint(level))?.verdict;
    return {
      level: isWhole ? level : undefined,
      facts: [
        strings.sidebar.stepCount(count),
        sound ? tier && saidChoice(tier) : strings.sidebar.needsPlugin,
      ],
      picture: { spawn: built },
      verdict: isWhole ? known : 'undecided',
    };
  },

  async judge({ pack }, { level }) {
    const print = fingerprint(level!);
    const proof = proofs.get(print) ?? (await runtime.prove(level!));
    // Any other proof may lack the attempt that the stage shows.
    if (proof?.verdict === 'accepted') proofs.set(print, proof);
    if (!proof?.witness || !pack?.require?.length) return proof?.verdict ?? 'undecided';
    return (await import('./required-verdict')).requiredVerdict(runtime, level!, proof.witness, pack);
  },
});

/** It needs no document, so its worker can start while the pack is read. */
export const startBuilder = once(async () => {
  const builder = startRuntime({ isOnScreen: true });
  return { builder, mechanics: await builder.mechanics() };
});

export async function startLevels(): Promise<void> {
  // A worker each, so that no search holds up a redraw, and the list never holds up the open document.
  const { builder, mechanics } = await startBuilder();
  const prover = startRuntime();
  setTypes({ mechanics });
  const read = following('mechanics', createLevelReader);
  const proofs = new ProofCache();
  // What dresses a level waits for the first screen, and for its verdict too unless it wears a theme. Built-ins need no reader.
  useStudio.subscribe(({ level, proofPending }) => {
    if (level && (level.theme !== undefined || !proofPending)) void afterFirstScreen().then(startDressing);
  });
  const isOnStage = (): boolean => useStage.getState().dragging;
  const analysts = { read, builder, prover, proofs, themeWarnings, isOnStage };
  analyse(useStudio, 'level', examineLevels(useStudio, analysts));
  // The studio works without its repairs, should they fail to load.
  import('../repair/start').then(({ startRepairs }) => startRepairs(read, proofs)).catch(() => {});
  summariseKind('level', levelSummariser(read, startRuntime(), proofs));
}
