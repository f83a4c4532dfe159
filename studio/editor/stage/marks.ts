// What the view draws for the author: the solver's route, the blocks at fault, and those that are hidden.
import type { Witness } from '../../engine/level/document';
import { sameSize } from '../../engine/maths/geometry';
import type { Runtime } from '../../engine/runtime/protocol';
import type { Marks } from '../../views/level-view';
import type { GameSurface, SurfaceStatus } from '../../views/play';
import { selectableAt, useStudio, type StudioState } from '../store';
import { damageBetween } from './damage';
import { failurePoint, proofOnStage, runOf } from './ghost';
import { useStage } from './stage-store';

/** A proof usually follows an edit sooner than this, and until then the old route stays, so that it does not blink. */
const ROUTE_GRACE_MS = 300;

interface TracedRun {
  run: Witness;
  route: NonNullable<Marks['route']>;
}

/** A route is true only of the window that it was run in. */
const fitsWindow = (run: Witness, { mode, window }: SurfaceStatus): boolean =>
  mode === 'watching' || (sameSize(run.window, window) && !run.inputs.some((input) => 'resize' in input));

/** What the builder refuses, and what the closest attempt fails to reach. */
export function faultyPointers(studio: StudioState): Set<string | undefined> {
  const refused = studio.outline?.findings.filter(({ severity }) => severity === 'error') ?? [];
  return new Set([failurePoint(studio), ...refused.map(({ pointer }) => selectableAt(pointer))]);
}

function faultyBlocks(studio: StudioState, { scene, mode }: SurfaceStatus): number[] {
  const pointers = faultyPointers(studio);
  // The selection's own box turns red instead.
  if (mode === 'stopped') pointers.delete(studio.selection);
  // Each pointer is used up by its first block, since a goal shares that of the step that it stands on.
  return scene?.blocks.flatMap(({ pointer }, index) => (pointers.delete(pointer) ? [index] : [])) ?? [];
}

/** Text shows the selection in inverse video. In the other views the overlay's box is enough. */
function selectedBlocks({ selection }: StudioState, { scene, mode, view }: SurfaceStatus): number[] {
  const index = scene?.blocks.findIndex(({ pointer }) => pointer === selection) ?? -1;
  return view === '1d' && mode === 'stopped' && index >= 0 ? [index] : [];
}

/** Keeps the surface's marks in step with the stores, until the function returned is called. */
export function keepMarks(surface: GameSurface, runtime: Pick<Runtime, 'route'>): () => void {
  let wanted: Witness | undefined;
  let traced: TracedRun | undefined;
  let grace: ReturnType<typeof setTimeout> | undefined;
  let inputs: unknown[] = [];

  function show(next: TracedRun | undefined): void {
    clearTimeout(grace);
    traced = next;
    update();
  }

  function trace(studio: StudioState): void {
    const proof = proofOnStage(studio);
    const { guest } = useStage.getState();
    const run = guest?.witness ?? runOf(proof);
    const wins = guest?.wins ?? (run === proof?.witness || proof?.attempt?.wins === true);
    if (run === wanted) return;
    wanted = run;
    clearTimeout(grace);
    if (!run || !studio.level) grace = setTimeout(() => show(undefined), ROUTE_GRACE_MS);
    else
      runtime.route(guest?.level ?? studio.level, run).then(
        ({ points }) => run === wanted && show({ run, route: { points, wins } }),
        () => run === wanted && show(undefined),
      );
  }

  function update(): void {
    const studio = useStudio.getState();
    const { dragging, showRoute, showHidden, isRouteReplaced } = useStage.getState();
    const { status } = surface;
    if (!studio.level) traced = undefined;
    // No route is shown under a drag, and tracing one for each frame would slow it.
    if (!dragging) trace(studio);
    const isWanted = !isRouteReplaced && (status.mode === 'watching' || (showRoute && !dragging));
    const route = isWanted && traced && fitsWindow(traced.run, status) ? traced.route : undefined;
    const next = [
      status.mode,
      status.scene,
      status.view,
      route,
      showHidden,
      dragging,
      studio.outline,
      studio.selection,
      proofOnStage(studio),
    ];
    // Setting marks redraws, which gives a new status, which comes back here.
    if (next.every((input, index) => input === inputs[index])) return;
    inputs = next;
    if (status.mode === 'playing') surface.setMarks(undefined);
    else
      surface.setMarks({
        route,
        selected: selectedBlocks(studio, status),
        faulty: faultyBlocks(studio, status),
        showHidden: showHidden && status.mode === 'stopped',
        damage: dragging ? damageBetween : undefined,
      });
  }

  const subscriptions = [useStudio.subscribe(update), useStage.subscribe(update)];
  update();
  return () => {
    wanted = undefined;
    clearTimeout(grace);
    subscriptions.forEach((unsubscribe) => unsubscribe());
  };
}
