import type { Size } from '../maths/geometry';
import type { LevelDocument, Scheme } from './document';

/** What a level's levers let a player, and so the solver, do. */
export interface Allowed {
  pickWindow: boolean;
  dragWindow: boolean;
  flipScheme: boolean;
  movePane: boolean;
  turn: 'anywhere' | 'standing' | 'never';
}

/** The most that a window's side, or a pane, moves between two ticks. */
export const DRAG_PX_PER_TICK = 8;

export function allowedBy({ levers = [], panes }: LevelDocument): Allowed {
  return {
    pickWindow: levers.includes('resize') || levers.includes('drag'),
    dragWindow: levers.includes('drag'),
    flipScheme: levers.includes('scheme'),
    movePane: !!panes && levers.includes('panes'),
    turn: levers.includes('turn') ? 'anywhere' : levers.includes('turn-standing') ? 'standing' : 'never',
  };
}

/** A level that cannot be resized is played at its reference size, whatever its `window` says. */
export const openingWindow = (level: LevelDocument): Size =>
  (allowedBy(level).pickWindow && level.window) || level.reference;

export const openingScheme = (level: LevelDocument): Scheme => level.startScheme ?? 'dark';

export const otherScheme = (scheme: Scheme): Scheme => (scheme === 'dark' ? 'light' : 'dark');

/** The schemes that a run can be in, starting with the one that the level opens in. */
export function playableSchemes(level: LevelDocument): Scheme[] {
  const opening = openingScheme(level);
  return allowedBy(level).flipScheme ? [opening, otherScheme(opening)] : [opening];
}
