// The solver's run, watched on the stage.
import type { Witness } from '../../engine/level/document';
import { TICKS_PER_SECOND } from '../../engine/level/physics';
import type { Proof } from '../../engine/solver/proof';
import { strings } from '../runs/strings';
import { useStudio, type StudioState } from '../store';
import { useStage } from './stage-store';

/** How long the end of a run stays in sight before the author's view comes back. */
const LINGER_MS = 1100;

export const runOf = (proof: Proof | undefined): Witness | undefined =>
  proof?.witness ?? proof?.attempt?.witness;

/** The proof, if it is about the level on the stage. */
export const proofOnStage = ({ proof, provedLevel, level }: StudioState): Proof | undefined =>
  provedLevel === level ? proof : undefined;

/** What the closest attempt fails to reach. The attempt at a level that the builder refuses may fail at nothing. */
export function failurePoint(studio: StudioState): string | undefined {
  const attempt = proofOnStage(studio)?.attempt;
  return attempt?.wins ? undefined : attempt?.failsAt;
}

export const ticksOf = ({ inputs }: Witness): number =>
  inputs.reduce((sum, input) => sum + ('ticks' in input ? input.ticks : 0), 0);

export const secondsLabel = (ticks: number): string => strings.seconds(ticks / TICKS_PER_SECOND);

let isPlayingThrough = false;
let lingering: ReturnType<typeof setTimeout> | undefined;

function stopLingering(): void {
  clearTimeout(lingering);
  lingering = undefined;
}

function steer(playsThrough: boolean, tick?: number): void {
  const { surface, guest } = useStage.getState();
  const run = guest?.witness ?? runOf(proofOnStage(useStudio.getState()));
  if (!surface || !run) return;
  stopLingering();
  isPlayingThrough = false;
  useStudio.getState().setPlaying(false);
  if (surface.status.mode !== 'watching') surface.watch(run, { tick, paused: !playsThrough });
  else {
    surface.setPaused(!playsThrough);
    if (tick !== undefined) surface.seek(tick);
  }
  isPlayingThrough = playsThrough;
}

export const playGhost = (): void => steer(true);
export const pauseGhost = (): void => steer(false);
export const scrubGhost = (tick: number): void => steer(false, tick);

export function dismissGhost(): void {
  const { surface } = useStage.getState();
  if (surface?.status.mode === 'watching') surface.stop();
}

/** Dismisses a ghost that has played to its end, until the function returned is called. A scrubbed one stays. */
export const dismissFinishedGhosts = (): (() => void) =>
  useStage.subscribe(({ status }) => {
    const isOver = status?.watch && (status.outcome !== 'playing' || status.watch.tick >= status.watch.ticks);
    if (!isOver) stopLingering();
    else if (isPlayingThrough) lingering ??= setTimeout(dismissGhost, LINGER_MS);
  });
