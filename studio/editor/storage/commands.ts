import type { FeatureCommand } from '../commands/command';

export const storageCommands = {} satisfies Record<string, FeatureCommand>;
