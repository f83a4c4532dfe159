import type { Look } from 'playproof/plugin';

export const motionLook = (): Look => ({ shapes: [] });
