// A run's whole state is one Float64Array: these numbers, then the slots of the mechanics that the level uses.
import type { Scheme } from './document';
import type { Outcome } from './snapshot';

/** The player's top left corner and velocity, in the frame where gravity points down. */
export const X = 0;
export const Y = 1;
export const VX = 2;
export const VY = 3;
export const GROUNDED = 4;
/** The index of the block stood on, and where that block then was. */
export const SUPPORT = 5;
export const SUPPORT_X = 6;
export const SUPPORT_Y = 7;
export const COYOTE = 8;
export const BUFFER = 9;
/** The keys held on the last tick. */
export const KEYS = 10;
export const CLOCK = 11;
export const TICK = 12;
export const OUTCOME = 13;
export const WIDTH = 14;
export const HEIGHT = 15;
export const SCHEME = 16;
export const QUARTER = 17;
export const FIRST_SLOT = 18;
/** In a level with panes, the first two slots: how far the second pane is from where it starts. */
export const PANE_X = 18;
export const PANE_Y = 19;

/** In the air, or on the window's floor. */
export const NO_SUPPORT = -1;

export const PLAYING = 0;
export const WON = 1;
export const CRUSHED = 2;
export const FELL = 3;
export const KILLED = 4;

export const OUTCOMES: readonly Outcome[] = ['playing', 'won', 'dead-crush', 'dead-fall', 'dead-spike'];
export const SCHEMES: readonly Scheme[] = ['dark', 'light'];
