import type { Runtime } from '../../engine/runtime/protocol';
import { startRuntime } from '../../hosts/browser/worker-runtime';
import { createGameSurface, type GameSurface } from '../../views/play';
import { stepToStartOn } from '../runs/run-state';
import { useStudio, type StudioState } from '../store';
import { showingFaults } from '../store/faults';
import { buildAnyway } from '../store/stand-in';
import { targetAt, targetsOf } from './gestures/target';
import { dismissFinishedGhosts, dismissGhost } from './ghost';
import { keepMarks } from './marks';
import { useStage } from './stage-store';
import { createThemeDresser } from './theme-dresser';

function follow(surface: GameSurface, now: StudioState, before: Partial<StudioState>): void {
  const { level, view, playing, selection, openKey } = now;
  if (openKey !== before.openKey) surface.holdUpright(undefined);
  if (level && level !== before.level) void surface.open(level);
  if (selection && selection !== before.selection) dismissGhost();
  if (view !== before.view)
    void surface.setView(view).then((shown) => {
      if (shown !== view && useStudio.getState().view === view) now.setView(shown);
    });
  if (playing === before.playing) return;
  if (!playing) surface.stop();
  else if (level && useStage.getState().placeholders.length === 0) surface.start(stepToStartOn());
  else now.setPlaying(false);
}

/** Turns the frame so that the selected platform is upright. */
export function faceSelection(): void {
  const { level, selection } = useStudio.getState();
  const target = level && targetAt(targetsOf(level), selection);
  if (target?.kind === 'step' || target?.kind === 'start')
    useStage.getState().surface?.holdUpright(target.quarter);
}

const withPlaceholders = (runtime: Runtime): Runtime => ({
  ...runtime,
  async open(level, at) {
    const { built, placeholders } = await buildAnyway(level, (each) => runtime.open(each, at));
    if (placeholders.length + useStage.getState().placeholders.length > 0)
      useStage.setState({ placeholders });
    if (placeholders.length > 0) useStudio.getState().setPlaying(false);
    return built;
  },
});

/** Puts a game surface in `host` and has it follow the studio's store, until the function returned is called. */
export function mountSurface(host: HTMLElement): () => void {
  // A worker of its own, so that play never waits for a search.
  const runtime = showingFaults(startRuntime({ isOnScreen: true }));
  const surface = createGameSurface(host, withPlaceholders(runtime), { audience: 'author' });
  useStage.setState({ surface, status: surface.status });
  const dress = createThemeDresser(surface);
  let seen: Partial<StudioState> = { playing: false };
  const onChange = (): void => {
    const before = seen;
    const now = (seen = useStudio.getState());
    follow(surface, now, before);
    const { level, library, layerTypes } = now;
    // Between two levels there is none for a moment, and the last stays on the stage.
    const isNew = !before.level || level?.theme !== before.level.theme;
    if (level && (isNew || library !== before.library || layerTypes !== before.layerTypes))
      dress(level.theme, now);
  };
  const endings = [
    surface.subscribe((status) => {
      const wasPlaying = useStage.getState().status?.mode === 'playing';
      const was3d = useStage.getState().status?.view === '3d';
      useStage.setState({ status });
      // It goes back to 2D by itself when its WebGL context is lost.
      if (was3d && status.view === '2d' && !status.loadingView) useStudio.getState().setView('2d');
      // The surface stops by itself when a mechanic throws.
      if (wasPlaying && status.mode === 'stopped') useStudio.getState().setPlaying(false);
    }),
    useStudio.subscribe(onChange),
    keepMarks(surface, runtime),
    dismissFinishedGhosts(),
  ];
  onChange();
  return () => {
    endings.forEach((end) => end());
    useStage.setState({ surface: undefined, status: undefined, placeholders: [] });
    dress(undefined, useStudio.getState());
    surface.dispose();
    runtime.dispose();
  };
}
