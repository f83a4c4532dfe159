import type { FeatureCommand } from '../../commands/command';

export const toolCommands = {} satisfies Record<string, FeatureCommand>;
