import { translated } from '../../views/language';

export const strings = translated('editor/generate', {
  title: 'Generate a level',
  seed: 'Seed',
  tier: 'Tier',
  roll: 'Roll another seed',
  use: (range: string) => `Use ${range}.`,
  preview: (name: string) => `A preview of ${name}`,
  elbow: 'Quarter turn',
  link: { label: 'Link to play', help: 'The same level for everyone.' },
  onlyHere: 'Works only on this machine.',
  cancel: 'Cancel',
  add: 'Add level',
  opened: (name: string) => `Generated “${name}” as a draft of your own.`,
  noSuchLevel: 'This address names no level.',
});
