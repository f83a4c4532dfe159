import type { Look } from 'playproof/plugin';

export const bounceLook = (): Look => ({ shapes: [] });
