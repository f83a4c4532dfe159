// What follows each frame of a drag on the stage. The level is shown at once, and the builder and the solver each take
// the latest when they are free. The examination in full waits for a pause.
import type { Problem } from '../../engine/document/problem';
import type { LevelReader } from '../../engine/document/read';
import { withPackPhysics } from '../../engine/document/read-pack';
import { hasError, type Finding } from '../../engine/finding';
import type { LevelDocument } from '../../engine/level/document';
import type { Outline } from '../../engine/level/outline';
import type { Proof } from '../../engine/solver/proof';
import { problemsToShow } from './analyse';
import { openDocumentOf } from './selection';
import type { StudioStore } from './studio-store';
import { jsonIn } from './syntax';

/** From one outline to the next. Nobody reads a verdict faster. */
const BUILD_MS = 100;
/** From one search to the next. The upper bound is when one that has not ended is given up. */
const SEARCH_MS = { least: 100, most: 500 };
/** An answer goes on screen with the next move, so that a frame is rendered once. It waits no longer than this. */
const NEXT_MOVE_MS = 40;

interface Helpers {
  read: LevelReader;
  build(level: LevelDocument): Promise<Outline>;
  prove(level: LevelDocument): Promise<Proof | null>;
  /** Findings that no drag changes. */
  standing(): Finding[];
}

export interface Glance {
  /** Takes the store's text as the next frame. False if it has to be examined in full. */
  follow(): boolean;
  stop(): void;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const stepCounts = ({ steps, segments }: LevelDocument): string =>
  [steps?.length, segments?.map((segment) => segment.steps.length)].join();

/** Runs `work` on one value at a time, and passes over all that came meanwhile but the last. */
function onLatest<Value>(work: (value: Value) => Promise<void>): (value: Value) => void {
  const waiting: Value[] = [];
  let isWorking = false;
  return async (value) => {
    waiting[0] = value;
    if (isWorking) return;
    isWorking = true;
    // The examination in full meets the same failure, and shows it.
    while (waiting.length > 0) await work(waiting.pop()!).catch(() => {});
    isWorking = false;
  };
}

export function beginGlance(store: StudioStore, { read, build, prove, standing }: Helpers): Glance {
  const { openKey, locator, level: first } = store.getState();
  let { level, outline } = store.getState();
  let proved: { proof: Proof; provedLevel: LevelDocument } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  const isLive = (): boolean =>
    !isStopped && store.getState().openKey === openKey && store.getState().dragging;
  const isRefused = (): boolean => hasError(outline!.findings);
  /** By the text as it was last read in full, which is the one that the JSON panel still shows. */
  const place = (findings: readonly Finding[]): Problem[] => locator!.place(findings);

  function show(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!isLive()) return;
    const found = place([...(proved?.proof ?? outline!).findings, ...standing()]);
    const problems = problemsToShow(store.getState().problems, found);
    store.setState({ level, outline, problems, proofPending: !proved, ...proved });
  }

  const showSoon = (): unknown => (timer ??= setTimeout(show, NEXT_MOVE_MS));

  const search = onLatest(async (provedLevel: LevelDocument) => {
    if (!isLive() || isRefused()) return;
    const spacing = sleep(SEARCH_MS.least);
    const searching = prove(provedLevel).then((proof) => {
      if (!isRefused()) proved = proof ? { proof, provedLevel } : undefined;
      return true;
    });
    if (!(await Promise.race([searching, sleep(SEARCH_MS.most)]))) proved = undefined;
    showSoon();
    await spacing;
  });

  const lay = onLatest(async (latest: LevelDocument) => {
    if (!isLive()) return;
    const spacing = sleep(BUILD_MS);
    outline = await build(latest);
    if (isRefused()) proved = undefined;
    else search(latest);
    showSoon();
    await spacing;
  });

  return {
    follow() {
      const state = store.getState();
      const { text, stale, failure } = state;
      if (!isLive() || !first || !outline || !locator || stale || failure !== undefined) return false;
      const value = jsonIn(text);
      const own = read({ ...locator, text, value, isWhole: true, problems: [], doubts: [] }).level;
      // The outline may be a few frames behind, so it must be of the same steps.
      if (!own || stepCounts(own) !== stepCounts(first)) return false;
      level = withPackPhysics(own, openDocumentOf(state).pack);
      show();
      lay(level);
      return true;
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
