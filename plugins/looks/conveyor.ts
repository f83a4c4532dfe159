import type { Look } from 'playproof/plugin';

export const conveyorLook = (): Look => ({ shapes: [] });
