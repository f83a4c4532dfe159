import type { Look } from 'playproof/plugin';

export const crumbleLook = (): Look => ({ shapes: [] });
