import type { FeatureCommand } from '../commands/command';

export const languageCommands = {} satisfies Record<string, FeatureCommand>;
