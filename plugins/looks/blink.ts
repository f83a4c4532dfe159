import type { Look } from 'playproof/plugin';

export const blinkLook = (): Look => ({ shapes: [] });
