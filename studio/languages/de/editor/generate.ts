import type { Translation } from '../../translation';

export default {
  title: 'Level generieren',
  seed: 'Seed',
  tier: 'Schwierigkeit',
  roll: 'Neuen Seed würfeln',
  use: (range) =>
    `Erlaubt: ${range.replace(/^a whole number from (\S+) to /, 'eine ganze Zahl von $1 bis ')}.`,
  preview: (name) => `Vorschau von ${name}`,
  elbow: 'Vierteldrehung',
  link: { label: 'Link zum Spielen', help: 'Dasselbe Level für alle.' },
  onlyHere: 'Funktioniert nur auf diesem Rechner.',
  cancel: 'Abbrechen',
  add: 'Level hinzufügen',
  opened: (name) => `„${name}“ als eigener Entwurf generiert.`,
  noSuchLevel: 'Diese Adresse nennt kein Level.',
} satisfies Translation<'editor/generate'>;
