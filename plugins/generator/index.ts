// Endless levels. A released seed's level never changes: so nothing here asks the solver or the builder, and no number,
// list or order of draws in this folder may be altered. A test holds it to that.
import { createRandom, type LevelDocument, type Tier } from 'playproof/plugin';
import { createDice } from './dice';
import { addElbow, ELBOW_HEADROOM } from './elbow';
import { OPEN_SKY } from './ledge';
import { addMaterials } from './materials';
import { laySerpentine } from './serpentine';
import { stageOf } from './stage';

export const LARGEST_SEED = 2 ** 32 - 1;
export const DEEPEST_TIER = 999;

const FIRST_SPRING_TIER = 4;
const FIRST_ELBOW_TIER = 7;
const HEADROOM = 112;
const THEMES = [
  'forest',
  'desert',
  'ocean',
  'jade',
  'terracotta',
  'slate',
  'coral',
  'copper',
  'volcanic',
  'stardust',
];

const hintTier = (tier: number): Tier => (tier <= 3 ? 'easy' : tier <= 8 ? 'medium' : 'hard');

const isWithin = (value: number, least: number, most: number): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

/** The same level for the same two numbers, on every machine. Tiers past 12 are as hard as 12. */
export function generateLevel(seed: number, tier: number): LevelDocument {
  if (!isWithin(seed, 0, LARGEST_SEED))
    throw new RangeError(`A seed is a whole number from 0 to ${LARGEST_SEED}.`);
  if (!isWithin(tier, 1, DEEPEST_TIER))
    throw new RangeError(`A tier is a whole number from 1 to ${DEEPEST_TIER}.`);
  const dice = createDice(createRandom(seed + tier * 0x9e3779b1));
  const stage = stageOf(tier);
  const hasElbow = tier >= FIRST_ELBOW_TIER && (seed + tier) % 3 === 0;
  const theme = dice.pick(THEMES);
  const startScheme = dice.pick(['light', 'dark'] as const);
  const isOpen = tier === FIRST_SPRING_TIER || (tier > FIRST_SPRING_TIER && dice.chance(0.3));
  const { start, ledges } = laySerpentine(
    stage,
    hasElbow ? ELBOW_HEADROOM : isOpen ? OPEN_SKY : HEADROOM,
    dice,
  );
  const elbow = hasElbow ? addElbow(ledges, stage, dice) : undefined;
  addMaterials(ledges, tier, dice);
  const steps = ledges.slice(1).map(({ step }) => step);
  // The builder sets out to the right.
  if (ledges[0].heading === -1) steps[0].turn = true;
  const brief = [
    'Gather the orbs, then reach the goal.',
    ...(steps.some(({ bounce }) => bounce) ? ['Hold jump on a spring.'] : []),
    ...(elbow ? ['Stand on the square stone, and turn the room.'] : []),
  ].join(' ');
  return {
    kind: 'level',
    version: 1,
    id: `endless-${seed}-${tier}`,
    name: `Endless ${seed}-${tier}`,
    brief,
    tier: hintTier(tier),
    theme,
    reference: stage.size,
    startScheme,
    floor: tier <= 2 ? 'solid' : 'deadly',
    ...(elbow && { levers: ['turn-standing'] }),
    start,
    ...(elbow ? { segments: [{ designedFor: 0, steps }, elbow] } : { steps }),
  };
}
