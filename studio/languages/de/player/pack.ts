import type { Translation } from '../../translation';

export default {
  groups: {
    easy: 'Leicht',
    medium: 'Mittel',
    hard: 'Schwer',
    impossible: 'Unmöglich',
    level: 'Level',
    board: 'Bretter',
  },
  board: 'Brett',
  start: 'Spielen',
  resume: 'Weiterspielen',
  next: 'Weiter',
  toList: 'Zurück zur Liste',
  done: 'Geschafft',
  best: (time) => `Bestzeit: ${time}`,
  progress: (done, total) => `${done} von ${total} geschafft`,
  allDone: 'Alles geschafft. Gut gespielt!',
  notFound: (address) => `„${address}“ gibt es in diesem Paket nicht.`,
  notKept:
    'Dieser Browser speichert nichts für diese Datei. Dein Fortschritt bleibt nur, bis du sie schließt.',
  forget: 'Meinen Fortschritt löschen',
  undo: 'Meinen Fortschritt zurückholen',
  licence: (terms) => `Lizenz: ${terms}.`,
  madeWith: 'Mit Playproof gemacht. Zum Bearbeiten diese Datei ins Studio ziehen.',
} satisfies Translation<'player/pack'>;
