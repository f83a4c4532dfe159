import type { FeatureCommand } from '../commands/command';

export const runCommands = {} satisfies Record<string, FeatureCommand>;
