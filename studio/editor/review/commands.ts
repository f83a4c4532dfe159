import type { FeatureCommand } from '../commands/command';

export const reviewCommands = {} satisfies Record<string, FeatureCommand>;
