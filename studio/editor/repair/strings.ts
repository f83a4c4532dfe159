import type { Repair } from '../../engine/repair/repair';
import { translated } from '../../views/language';

export const strings = translated('editor/repair', {
  group: 'Fixes',
  looking: 'Looking for fixes…',
  none: 'No fix was found',
  found: (count: number) => (count === 1 ? 'A proved fix' : `${count} proved fixes`),
  stillProving: 'the search goes on',
  witness: {
    title: 'Won by an earlier run',
    why: 'A fresh search found no run, so check would not accept this level.',
    dismiss: 'Not now',
    store: 'Store the run in the level',
  },
});

export const titleOf = ({ changes }: Pick<Repair, 'changes'>): string =>
  changes.map(({ subject, label }) => `${subject}: ${label}`).join('; ');
