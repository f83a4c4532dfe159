/** From 0 to 1, and always the same for the same number. */
export const noise = (seed: number): number => Math.abs(Math.sin(seed * 127.1 + 3.7) * 43758.5453) % 1;
