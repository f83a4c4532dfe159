import { defineAudit, type AuditContext, type LaidBlock, type Size, type Witness } from 'playproof/plugin';
import { canResize, isStep, keyOn, openingWindow, windowOf, withLevers, type Lever } from './levels';
import { atSpawn, stoodOn } from './timeline';
import { capitalised, flag, listed, sizeLabel } from './words';

const BUDGET = 400_000;
const LARGE: Size = { w: 1600, h: 900 };
/** Their levers' searches speak for the first two, and no run that wins has any need of a checkpoint. */
const NOT_ASKED = ['when', 'scheme', 'checkpoint'];

const DEEDS: Record<Lever, string> = {
  resize: 'resizing',
  drag: 'resizing in mid-run',
  scheme: 'changing the scheme',
  turn: 'the quarter turn',
  'turn-standing': 'the quarter turn',
  panes: 'moving the second pane',
};

export interface Need {
  type: 'lever' | 'mechanic';
  name: string;
  pointer: string;
  /** A winning run that does without it. Null when none was found. */
  bypass: Witness | null;
}

async function withoutLever(
  { level, witness: previous, search }: AuditContext,
  lever: Lever,
): Promise<Witness | null> {
  const others = level.levers!.filter((other) => DEEDS[other] !== DEEDS[lever]);
  if (lever === 'resize')
    return (await search(level, { window: openingWindow(level), previous, budget: BUDGET })).witness;
  const variant = withLevers(level, lever === 'drag' ? [...others, 'resize'] : others);
  const likely = canResize(level) ? [previous.window, level.reference, openingWindow(level), LARGE] : [];
  // The likely sizes get a budget each, and then all the rest share one.
  for (const size of [...new Map(likely.map((each) => [sizeLabel(each), each])).values(), undefined]) {
    const { witness } = await search(variant, { window: size, previous, budget: BUDGET });
    if (witness) return witness;
  }
  return null;
}

/** The blocks of each mechanic that is there to be used. A hazard or a gate does its work by being kept away from. */
function usableBlocks({ level, witness, inspect, simulate }: AuditContext): Map<string, LaidBlock[]> {
  const trodden = stoodOn(simulate(level, atSpawn(witness)), witness);
  const byMechanic = new Map<string, LaidBlock[]>();
  for (const block of inspect(level).blocks) {
    const { role, pointer, mechanics } = block;
    if (role !== 'zone' && !(role === 'solid' && (isStep(pointer) || trodden.has(pointer)))) continue;
    for (const key of Object.keys(mechanics).filter((each) => !NOT_ASKED.includes(each)))
      if (role === 'solid' || key === block.kind)
        byMechanic.set(key, [...(byMechanic.get(key) ?? []), block]);
  }
  return byMechanic;
}

const nameOf = ({ type, name }: Need): string => (type === 'lever' ? DEEDS[name as Lever] : `"${name}"`);

export const necessity = defineAudit({
  name: 'necessity',
  title: 'Necessity',
  description: 'Is each lever and mechanic really needed?',
  async run(context) {
    const { level, witness: previous, search } = context;
    const needs: Need[] = [];
    for (const [at, name] of (level.levers ?? []).entries())
      needs.push({
        type: 'lever',
        name,
        pointer: `/levers/${at}`,
        bypass: await withoutLever(context, name),
      });
    for (const [name, blocks] of usableBlocks(context)) {
      const avoid = blocks.map(({ pointer }) => pointer);
      const { witness: bypass } = await search(level, {
        avoid,
        previous,
        window: windowOf(previous),
        budget: BUDGET,
      });
      const pointer = blocks[0].role === 'solid' ? keyOn(avoid[0], name) : avoid[0];
      needs.push({ type: 'mechanic', name, pointer, bypass });
    }

    const idle = needs.filter(({ bypass }) => bypass);
    const findings = idle.map((need) =>
      flag(
        'necessity',
        need.pointer,
        `${capitalised(nameOf(need))} is never needed: a run at ${sizeLabel(need.bypass!.window)} wins without it.`,
        'Watch that run and close its way, or remove what it does without.',
      ),
    );
    const summary =
      idle.length > 0
        ? `It can be won without ${listed(idle.map(nameOf), 'or')}.`
        : needs.length > 0
          ? `No run was found that does without ${listed(needs.map(nameOf), 'or')}.`
          : 'It has no lever, and no mechanic that a run could do without.';
    return { summary, findings, data: { needs } };
  },
});
