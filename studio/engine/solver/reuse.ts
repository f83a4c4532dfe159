// After a small edit, the last witness usually still wins, or all but a jump of it does.
import type { Witness } from '../level/document';
import { allowedBy, playableSchemes } from '../level/levers';
import { Playback } from '../level/replay';
import type { Simulation } from '../level/simulation';
import * as S from '../level/state';
import { cutWitness } from '../level/witness';
import { sameSize, type Size } from '../maths/geometry';
import { isPlain, strays, TO_WIN, type Aim } from './aim';
import { Atlas } from './atlas';
import { Guide } from './guide';
import { paneAtlas } from './pane-places';
import { RESOLUTIONS } from './resolution';
import { Search, SLICE } from './search';
import { turnAnywhere, writtenTurns } from './turn-rule';
import { dragAtlas } from './windows';

/** For each tick of the last run, and at the least. Past it, a search from the start is the better bet. */
const MENDING_STEPS = { perTick: 40, least: 30_000 };

/** The tick at which it has done what is aimed at, if it does. */
function fulfilledAt({ state, world }: Simulation, playback: Playback, aim: Aim): number | undefined {
  if (isPlain(aim)) playback.finish();
  while (playback.step()) {
    if (strays(world, aim)) return undefined;
    if (world.landedOn === aim.standOn) return state[S.TICK];
  }
  return aim.standOn === undefined && state[S.OUTCOME] === S.WON ? state[S.TICK] : undefined;
}

/** `previous` if it still serves, or else a run that begins as it does. `fixed` is the only size allowed. */
export function* reuseWitness(
  simulation: Simulation,
  previous: Witness,
  fixed?: Size,
  aim = TO_WIN,
): Generator<void, Witness | undefined> {
  const { level, world, state } = simulation;
  const isDragged = previous.inputs.some((input) => 'resize' in input);
  if (fixed && (isDragged || !sameSize(fixed, previous.window))) return undefined;
  const playback = new Playback(simulation, previous);
  if (playback.refusal) return undefined;
  const end = fulfilledAt(simulation, playback, aim);
  if (end !== undefined) return cutWitness(previous, end);

  const limit = simulation.steps + Math.max(MENDING_STEPS.least, MENDING_STEPS.perTick * state[S.TICK]);
  const atlas =
    isDragged && allowedBy(level.source).dragWindow
      ? dragAtlas(level)
      : (paneAtlas(level) ?? Atlas.of(previous.window));
  new Playback(simulation, previous);
  const guide = new Guide(
    world,
    atlas,
    playableSchemes(level.source),
    writtenTurns(level) ?? turnAnywhere,
    aim,
  );
  const search = new Search(simulation, {
    guide,
    aim,
    resolution: RESOLUTIONS[0],
    start: previous,
    isMended: true,
  });
  for (;;) {
    search.run(Math.min(limit, simulation.steps + SLICE));
    if (search.status !== 'open' || simulation.steps >= limit) break;
    yield;
  }
  return search.status === 'won' ? search.witness : undefined;
}
