// Explains a search that found no run.
import { error, warning, type Finding } from '../finding';
import { goalHost } from '../level/build';
import type { Witness } from '../level/document';
import { openingScheme } from '../level/levers';
import { TICKS_PER_SECOND } from '../level/physics';
import type { Simulation } from '../level/simulation';
import { sizeLabel } from '../maths/geometry';
import type { Campaign, Front } from './campaign';
import type { Attempt, Verdict } from './proof';
import { RESOLUTIONS } from './resolution';
import { followWitness } from './trail';

/** How long the closest attempt goes on after its best moment, so that it is seen to fail. */
const FOLLOW_THROUGH_TICKS = TICKS_PER_SECOND / 2;

export interface Failure {
  verdict: Verdict;
  finding: Finding;
  attempt: Attempt;
}

/** The window that came closest. The first tried wins a tie, since it is the author's own. */
function bestFront(fronts: readonly Front[]): Front | undefined {
  const doubts = (front: Front): number => front.guide.doubtsIn(front.best?.closest ?? Infinity);
  return fronts.reduce<Front | undefined>(
    (best, front) => (!best || doubts(front) < doubts(best) ? front : best),
    undefined,
  );
}

function withFollowThrough(witness: Witness): Witness {
  const last = witness.inputs[witness.inputs.length - 1];
  const hold = last && 'hold' in last ? last.hold : [];
  return { ...witness, inputs: [...witness.inputs, { ticks: FOLLOW_THROUGH_TICKS, hold }] };
}

/** The first thing on the written path that no run got to. The simulation is at the end of the attempt. */
function obstacleAfter({ level, world }: Simulation, furthest: number): { pointer: string; name: string } {
  const { steps } = level.path;
  const next = steps[furthest];
  const numberAt = (pointer: string): number =>
    steps.find((step) => `${pointer}/`.startsWith(`${step.pointer}/`))?.number ??
    (pointer === '/start' ? 0 : steps.length);
  const missed = world.collectables.filter((block) => world.isWanted(block)).map((block) => block.built);
  const missedBehind = missed.find((block) => numberAt(block.pointer) <= furthest);
  if (missedBehind) return { pointer: missedBehind.pointer, name: `this ${missedBehind.kind}` };

  const goal = level.source.goal ? '/goal' : (goalHost(level.source, level.path)?.pointer ?? '/goalOn');
  if (next && (missed.length > 0 || numberAt(goal) > furthest))
    return { pointer: next.pointer, name: `step ${next.number}` };
  return { pointer: goal, name: 'the goal' };
}

export function explainFailure(simulation: Simulation, campaign: Campaign): Failure {
  const { level } = simulation;
  const { fronts } = campaign;
  const front = bestFront(fronts);
  const furthest = front?.furthest ?? 0;
  const searched = simulation.steps;
  const standingStill = { window: level.source.reference, scheme: openingScheme(level.source), inputs: [] };
  const witness = withFollowThrough(front?.best?.witness ?? standingStill);
  followWitness(simulation, witness);

  const { pointer, name } = obstacleAfter(simulation, furthest);
  const attempt = { witness, reached: level.path.steps[furthest - 1]?.pointer ?? '/start', failsAt: pointer };
  const progress = `No run was found that reaches ${name}${furthest ? `: the furthest gets to step ${furthest}` : ''}.`;
  const tried = fronts.filter((each) => each.started > 0);
  const dragged = tried.find(({ guide }) => guide.atlas.isDragged)?.guide.atlas;
  const where = dragged
    ? `${dragged.sheets.length} ${dragged.desk ? 'places of the second pane' : 'window sizes'} and the drags between them`
    : tried.length === 1
      ? `the ${sizeLabel(tried[0].window)} window`
      : `the ${tried.length} window sizes tried`;
  const advice = 'Watch the closest attempt, and ease what stops it';

  if (campaign.ranDry) {
    const dry = fronts.filter((each) => !each.beyondReach);
    const coarsest = RESOLUTIONS.find((resolution) => dry.some(({ dryAt }) => dryAt === resolution));
    const beyond = front?.beyondReach;
    const how = coarsest
      ? `The search ran dry in ${where}, at a resolution of ${coarsest.px} px, ${coarsest.speed} px/s and ${coarsest.ticks} ticks an input.`
      : beyond
        ? `In ${where}, ${beyond.kind === 'goal' ? 'the goal' : `one ${beyond.kind}`} is beyond any chain of jumps, whatever their timing.`
        : 'None of the window sizes tried holds the goal and all that must be collected.';
    // Sizes are sampled, so only a single window is ruled out for certain.
    const code = beyond && fronts.length === 1 ? 'level/unreachable' : 'level/no-run-found';
    const finding = error(code, pointer, `${progress} ${how}`, `${advice}.`);
    return { verdict: 'rejected', finding, attempt };
  }
  const limit = `The ${campaign.outOfMemory ? 'memory' : 'budget'} ran out after ${searched.toLocaleString('en')} steps in ${where}`;
  const fix = `${advice}, ${campaign.outOfMemory ? '' : 'raise the budget, '}or store a winning "witness".`;
  return {
    verdict: 'undecided',
    finding: warning('level/undecided', pointer, `${progress} ${limit}.`, fix),
    attempt,
  };
}
