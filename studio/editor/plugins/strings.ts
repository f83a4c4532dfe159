// What is said of a plugin that a document lacks.
import { translated } from '../../views/language';

export const strings = translated('editor/plugins', {
  lacks: {
    absent: (name: string) => `Needs the plugin “${name}”`,
    off: (name: string) => `The plugin “${name}” is switched off`,
    broken: (name: string) => `The plugin “${name}” does not load`,
    loading: (name: string) => `Loading the plugin “${name}”…`,
    other: (name: string, part: string) => `The plugin “${name}” has no “${part}”`,
  },
  remedies: { absent: 'Add it…', off: 'Switch on', broken: 'See why', other: 'See what it has' },
  worn: 'Only its theme or skin uses it. It can still be played.',
  kept: 'What is written for it is kept as it is.',
});
