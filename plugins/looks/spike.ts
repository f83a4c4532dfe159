import type { Look } from 'playproof/plugin';

export const spikeLook = (): Look => ({ shapes: [] });
