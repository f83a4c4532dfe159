import type { FeatureCommand } from '../commands/command';

export const helpCommands = {} satisfies Record<string, FeatureCommand>;
