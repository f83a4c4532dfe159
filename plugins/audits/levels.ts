// What the audits read from a level, and the variants that they make of it.
import type { LevelDocument, LevelLayout, Size, Witness } from 'playproof/plugin';

export type Lever = NonNullable<LevelDocument['levers']>[number];

export const canResize = ({ levers = [] }: LevelDocument): boolean =>
  levers.includes('resize') || levers.includes('drag');

export const openingWindow = (level: LevelDocument): Size =>
  (canResize(level) && level.window) || level.reference;

export const withLevers = (level: LevelDocument, levers: Lever[]): LevelDocument => ({ ...level, levers });

export const drags = ({ inputs }: Witness): boolean => inputs.some((input) => 'resize' in input);

/** The size to hold a search to, so that it plays as a witness does. */
export const windowOf = (witness: Witness): Size | undefined => (drags(witness) ? undefined : witness.window);

export const distance = (a: Size, b: Size): number => Math.abs(a.w - b.w) + Math.abs(a.h - b.h);

export const isStep = (pointer: string): boolean => /\/steps\/\d+$/.test(pointer);

/** In order. */
export const stepsIn = ({ blocks }: LevelLayout): string[] =>
  blocks.filter(({ role, pointer }) => role === 'solid' && isStep(pointer)).map(({ pointer }) => pointer);

/** As messages name what is stood on. */
export function placeName(layout: LevelLayout, pointer: string | undefined): string {
  if (pointer === undefined) return 'the floor';
  if (isStep(pointer)) return `step ${stepsIn(layout).indexOf(pointer) + 1}`;
  return pointer === '/start' ? 'the start' : `extra ${Number(pointer.split('/')[2]) + 1}`;
}

export const keyOn = (pointer: string, key: string): string => `${pointer}/${key.replace('/', '~1')}`;
