import type { Look } from 'playproof/plugin';

export const orbLook = (): Look => ({ shapes: [] });
