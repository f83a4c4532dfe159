import {
  defineAudit,
  type AuditContext,
  type LevelDocument,
  type Point,
  type Run,
  type Witness,
} from 'playproof/plugin';
import { canResize, drags, placeName, windowOf as sizeOf } from '../levels';
import { runAt } from '../size-grid';
import { atSpawn, beatsOf, MS_PER_TICK, playBeat, witnessOf, type Beat } from '../timeline';
import { counted, flag } from '../words';
import { asFound } from './as-found';
import { byHand } from './by-hand';
import { nextLeg, type Leg } from './legs';
import { sizesNear } from './nearby-sizes';
import { AMPLE, windowOf, type Jump, type Play } from './play';

const ONWARD_BUDGET = 200_000;
const MOST_TRIES = 6;
const TIGHTEST_MS = 50;
/** With a jump tighter than this, other sizes of the window are tried. */
const COMFORTABLE_MS = 150;
const TIERS: [leastMs: number, tier: LevelDocument['tier']][] = [
  [250, 'easy'],
  [COMFORTABLE_MS, 'medium'],
  [TIGHTEST_MS, 'hard'],
  [0, 'impossible'],
];

interface Measured {
  witness: Witness;
  jumps: Jump[];
}

const tightestOf = ({ jumps }: Measured): number => Math.min(...jumps.map(({ ms }) => ms));

/** Plays the leg to its end. */
function jumpIn(run: Run, leg: Leg, { beats, press }: Play): Jump | undefined {
  leg.restart();
  const start = run.tick;
  const arc: Point[] = [];
  beats.forEach((each, tick) => {
    if (press && tick >= press.tick && (tick - press.tick) % 4 === 0) arc.push(run.centre);
    playBeat(run, each);
  });
  if (!press) return undefined;
  const [earlyMs, lateMs, ms] = [press.early, press.late, press.early + press.late + 1].map((ticks) =>
    Math.round(ticks * MS_PER_TICK),
  );
  const pointer = (leg.to === 'won' ? undefined : leg.to.support) ?? leg.from.support ?? '/start';
  return { pointer, tick: start + press.tick, earlyMs, lateMs, ms, arc: [...arc, run.centre] };
}

/** Takes the run a leg at a time. A kinder way to play one is kept only if the level can still be won after it. */
async function forgivingRun(context: AuditContext, proved: Witness): Promise<Measured> {
  const { level, simulate, search, inspect } = context;
  const isTimed = inspect(level).blocks.some(({ mechanics }) => mechanics.motion ?? mechanics.blink);
  const freedoms = { isTimed, canDrag: drags(proved), canMovePane: !!level.levers?.includes('panes') };
  const run = simulate(level, atSpawn(proved));
  const jumps: Jump[] = [];
  let beats: Beat[] = beatsOf(proved);
  // Each change brings a new ending, and those could go round for ever.
  let changesLeft = 20 + beats.length / 10;
  for (let leg = nextLeg(run, beats); leg; leg = nextLeg(run, beats)) {
    const before = beats.slice(0, run.tick - leg.beats.length);
    let chosen = asFound(run, leg);
    const kinder =
      windowOf(chosen) < AMPLE && changesLeft > 0 ? byHand(run, leg, windowOf(chosen), freedoms) : [];
    for (const play of kinder.slice(0, MOST_TRIES)) {
      const from = witnessOf(proved, [...before, ...play.beats]);
      const { witness } = await search(level, { from, window: sizeOf(proved), budget: ONWARD_BUDGET });
      if (!witness) continue;
      [chosen, beats] = [play, beatsOf(witness)];
      changesLeft--;
      break;
    }
    const jump = jumpIn(run, leg, chosen);
    if (jump) jumps.push(jump);
  }
  return { witness: witnessOf(proved, beats), jumps };
}

async function inKindestWindow(context: AuditContext): Promise<Measured> {
  const { level, witness: proved } = context;
  let best = await forgivingRun(context, proved);
  for (const size of canResize(level) && !drags(proved) ? sizesNear(proved.window) : []) {
    if (tightestOf(best) >= COMFORTABLE_MS) break;
    const witness = await runAt(context, size, proved);
    const other = witness && (await forgivingRun(context, witness));
    if (other && tightestOf(other) > tightestOf(best)) best = other;
  }
  return best;
}

export const margin = defineAudit({
  name: 'margin',
  title: 'Margin',
  description: 'For each jump, how many milliseconds early or late can a person press?',
  async run(context) {
    const { witness, jumps } = await inKindestWindow(context);
    const layout = context.inspect(context.level);
    const least = tightestOf({ witness, jumps });
    const tier = TIERS.find(([leastMs]) => least >= leastMs)![1];
    const findings = jumps
      .filter(({ ms }) => ms < TIGHTEST_MS)
      .map(({ pointer, ms }) =>
        flag(
          'margin',
          pointer,
          `A frame-perfect jump at ${placeName(layout, pointer)}: no way was found that leaves more than ${ms} ms to press.`,
          'Shorten the gap, lower the rise or widen the landing.',
        ),
      );
    const tightest = least >= Math.round(AMPLE * MS_PER_TICK) ? `${least} ms or more` : `${least} ms`;
    const summary =
      jumps.length === 0
        ? 'It can be finished with no jump to time.'
        : `Of ${counted(jumps.length, 'jump')}, the tightest leaves ${tightest} to press, which suggests the tier "${tier}".`;
    return { summary, findings, data: { jumps, tier, witness } };
  },
});
