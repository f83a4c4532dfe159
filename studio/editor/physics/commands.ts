import type { FeatureCommand } from '../commands/command';

export const physicsCommands = {} satisfies Record<string, FeatureCommand>;
