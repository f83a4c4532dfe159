import type { Look } from 'playproof/plugin';

export const whenLook = (): Look => ({ shapes: [] });
