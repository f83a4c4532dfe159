import type { Translation } from '../../translation';
import { number, plural } from '../grammar';

export default {
  command: 'Physik einstellen…',
  title: 'Physik',
  scope: 'Gilt für',
  scopes: { level: 'Dieses Level', pack: 'Ganzes Paket' },
  presets: 'Vorgaben',
  presetNames: { standard: 'Standard', snappy: 'Zackig', floaty: 'Schwebend', heavy: 'Schwer', moon: 'Mond' },
  picture: 'Ein voller Sprung mit Anlauf, maßstabsgetreu',
  hint: 'Zieh am Scheitel des Bogens oder am Landepunkt.',
  apex: 'Scheitel des Sprungs',
  landing: 'Landung',
  before: 'Vorher',
  after: 'Nachher',
  ledge: (px) => `Höchster bequemer Anstieg: ${px} px`,
  pixels: (px) => `${px} px`,
  measures: { height: 'Höhe', distance: 'Weite', airTime: 'Flugzeit' },
  was: (amount, unit) => `Vorher ${number(amount)} ${unit}`,
  outOfRange: (title, least, most) => `${title} muss zwischen ${number(least)} und ${number(most)} liegen.`,
  broken:
    'Das JSON ist nicht lesbar. Korrigiere es oder mach die Änderung rückgängig, und stell dann die Physik ein.',
  effects: 'Urteile, die sich ändern würden',
  untouched:
    'Ändere den Sprung, um zu sehen, welche Level dann scheitern oder gelingen. Nichts ändert sich, bis du es übernimmst.',
  noLevels: 'Dieses Paket hat noch keine eigenen Level. Die Beispiele behalten ihre Physik.',
  proving: (done, all) => `Beweis läuft: ${done} von ${all}`,
  noChange: (all) => plural(all, 'Das Level behält sein Urteil.', `Alle ${all} Level behalten ihr Urteil.`),
  changes: (count, all) => `Level mit anderem Urteil: ${count} von ${all}.`,
  unchecked: (names) => `Nicht geprüft, wegen Fehlern oder eines fehlenden Plugins: ${names}.`,
  verdicts: { accepted: 'Angenommen', rejected: 'Abgelehnt', undecided: 'Offen' },
  becomes: 'wird zu',
  revert: 'Zurücksetzen',
  cancel: 'Abbrechen',
  apply: 'Übernehmen',
  applied: { level: 'Physik dieses Levels geändert.', pack: 'Physik des Pakets geändert.' },
  undo: 'Rückgängig',
} satisfies Translation<'editor/physics'>;
