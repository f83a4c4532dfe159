import type { Look } from 'playproof/plugin';

export const iceLook = (): Look => ({ shapes: [] });
