import type { FeatureCommand } from '../../commands/command';

export const selectionCommands = {} satisfies Record<string, FeatureCommand>;
