import type { Look } from 'playproof/plugin';

export const chaseLook = (): Look => ({ shapes: [] });
