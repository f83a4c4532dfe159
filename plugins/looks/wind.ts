import type { Look } from 'playproof/plugin';

export const windLook = (): Look => ({ shapes: [] });
