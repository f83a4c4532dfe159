import type { FeatureCommand } from '../../commands/command';

export const cameraCommands = {} satisfies Record<string, FeatureCommand>;
