import type { FeatureCommand } from '../commands/command';

export const packCommands = {} satisfies Record<string, FeatureCommand>;
