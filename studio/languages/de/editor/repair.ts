import type { Translation } from '../../translation';

export default {
  group: 'Reparaturen',
  looking: 'Reparaturen werden gesucht…',
  none: 'Keine Reparatur gefunden',
  found: (count) => (count === 1 ? 'Eine bewiesene Reparatur' : `${count} bewiesene Reparaturen`),
  stillProving: 'die Suche läuft weiter',
  witness: {
    title: 'Mit einem früheren Lauf gewonnen',
    why: 'Eine neue Suche hat keinen Lauf gefunden, daher würde check dieses Level nicht annehmen.',
    dismiss: 'Nicht jetzt',
    store: 'Lauf im Level speichern',
  },
} satisfies Translation<'editor/repair'>;
