import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  editor:
    'Level-Editor. Komma und Punkt wählen einen Block, die Pfeiltasten verschieben ihn, Plus fügt eine Plattform hinzu, und Entf entfernt eine.',
  textIsBroken:
    'Der Text hat einen Fehler. Behebe ihn oder mach die Änderung rückgängig, um hier weiterzubauen.',
  noRoom: 'Nach dieser Plattform ist kein Platz für eine weitere. Setz selbst eine per Doppelklick.',
  nothingUpright:
    'In dieser Ansicht steht kein Teil des Wegs aufrecht. Wähl eine Plattform, um zu ihr zu drehen.',
  addAfterStart: 'Plattform nach dem Start hinzufügen',
  addAfterStep: (index) => `Plattform nach Plattform ${index} hinzufügen`,
  failsHere: (name) => `${name}: Hier scheitert der Lauf`,
  selected: (count) => `${count} ausgewählt`,
  oneSelected: (name) => `${name} ist ausgewählt`,
  deleteStep: (index) => `Plattform ${index} löschen`,
  deleteGoal: 'Ziel löschen',
  deleteExtra: (kind) => `Löschen: ${kind}`,
  deleteMany: (count) => `${counted(count, 'Block', 'Blöcke')} löschen`,
  moreActions: 'Weitere Aktionen für die Auswahl',
  onStart: 'auf dem Start',
  onStep: (index) => `auf Plattform ${index}`,
  roles: { catch: 'Auffangplattform', pivot: 'Drehpunkt', assisted: 'mit Hilfe' },
  figures: { x: 'x', y: 'y', w: 'B', h: 'H', up: 'Höhe', rise: 'Anstieg', gap: 'Lücke' },
  most: (px) => `(max. ${px})`,
  keys: { alt: 'Alt', shift: 'Umschalt', control: 'Strg', escape: 'Esc', space: 'Leertaste', delete: 'Entf' },
  hints: {
    movePane: 'zweiten Ausschnitt bewegen',
    resize: 'oder die Rahmengriffe ändern die Fenstergröße',
    run: 'laufen',
    jump: 'springen',
    stop: 'stoppen',
    carry: 'nimmt folgende mit',
    oneAxis: 'eine Achse',
    noSnapping: 'ohne Einrasten',
    cancel: 'abbrechen',
    drag: 'Block ziehen: verschieben',
    box: 'Im Leeren ziehen: mehrere wählen',
    add: 'Doppelklick: neue Plattform',
    nudge: 'verschieben',
    neighbours: 'zurück, weiter',
    toggle: 'Klick wählt an oder ab',
    dragGoal: 'Zieh das Ziel auf eine Plattform oder woandershin',
    otherPlatform: 'andere Plattform',
    measuredAt: (size) => `Reichweite gemessen bei ${size}`,
  },
} satisfies Translation<'editor/stage/overlay'>;
