// How the author likes to look at a theme or a skin. No document holds it, and the browser remembers it.
import { create } from 'zustand';
import type { MapName } from '../../../engine/theme/paint/painter';
import { readPreference, writePreference } from '../../../hosts/browser/preferences';

const PREFERENCE = 'theme-stage';

/** The first of each is the default. */
export const OPTIONS = {
  theme: ['board', 'play', 'texture', 'level'],
  skin: ['marbles', 'board', 'play', 'texture'],
  views: ['both', '2d', '3d'],
  map: ['picture', 'color', 'normal', 'height', 'roughness', 'metalness', 'emissive'] satisfies MapName[],
  isTiled: [false, true],
  showsBothTimes: [false, true],
  showsMask: [true, false],
} as const;

export type Subject = (typeof OPTIONS)['theme' | 'skin'][number];

export type Choices = { [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] } & {
  /** The key of the document that the level preview shows. */
  level: string | undefined;
};

function recall(): Choices {
  let stored: Record<string, unknown> = {};
  try {
    stored = Object(JSON.parse(readPreference(PREFERENCE) ?? '{}'));
  } catch {
    // The defaults stand.
  }
  const known = Object.entries(OPTIONS).map(([name, options]) => [
    name,
    [...options].find((option) => option === stored[name]) ?? options[0],
  ]);
  return { ...Object.fromEntries(known), level: typeof stored.level === 'string' ? stored.level : undefined };
}

export const useChoices = create<Choices>(recall);

export function choose(choices: Partial<Choices>): void {
  useChoices.setState(choices);
  writePreference(PREFERENCE, JSON.stringify(useChoices.getState()));
}

/** What the author is in the middle of. It is not remembered. */
export const useMode = create<{ isVarying: boolean; isSketching: boolean; isDragging: boolean }>(() => ({
  isVarying: false,
  isSketching: false,
  isDragging: false,
}));
