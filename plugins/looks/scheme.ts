import type { Look } from 'playproof/plugin';

export const schemeLook = (): Look => ({ shapes: [] });
