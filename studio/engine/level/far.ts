/** The longest length in a level: far past any window, and small enough that sums of such numbers stay exact. */
export const FAR = 10_000;
