import type { Translation } from '../../translation';
import { counted, number } from '../grammar';

export default {
  commands: {
    selectAll: 'Alle Blöcke auswählen',
    cut: 'Ausschneiden',
    copy: 'Kopieren',
    paste: 'Einfügen',
    pasteCarrying: 'Einfügen und Platz schaffen',
    duplicate: 'Auswahl duplizieren',
    duplicateCarrying: 'Duplizieren und Platz schaffen',
    earlier: 'Im Weg nach vorn',
    later: 'Im Weg nach hinten',
    goalHere: 'Ziel hierher setzen',
    freeGoal: 'Ziel frei platzieren',
    delete: 'Auswahl löschen',
    deleteCarrying: 'Löschen und Lücke schließen',
  },
  keys: {
    neighbour: 'Vorigen oder nächsten Block auswählen',
    extend: 'Vorigen oder nächsten Block mit auswählen',
    nudge: 'Auswahl um 1 px verschieben, mit Umschalt um 10 px',
    carry: 'Folgende Plattformen beim Verschieben, Hinzufügen oder Löschen mitnehmen',
    add: 'Plattform hinzufügen',
    delete: 'Auswahl löschen',
    menu: 'Menü der Auswahl öffnen',
    reorder: 'Auswahl in der Plattformliste nach vorn oder hinten schieben',
    none: 'Auswahl aufheben',
  },
  menu: 'Auswahl',
  copied: (count) => `${counted(count, 'Block', 'Blöcke')} kopiert.`,
  nothingToCopy: 'Wähl zuerst Plattformen oder Elemente aus. Start und Ziel lassen sich nicht kopieren.',
  clipboardRefused:
    'Der Browser lässt das Studio die Zwischenablage nicht lesen. Füge stattdessen mit der Tastatur ein.',
  notJson: 'Nichts eingefügt: Die Zwischenablage enthält kein JSON.',
  notParts: 'Nichts eingefügt: Die Zwischenablage enthält keine Plattformen oder Elemente eines Levels.',
  tooNew: 'Nichts eingefügt: Der Inhalt stammt aus einer neueren Version von Playproof.',
  invalid: (cause) => `Nichts eingefügt. ${cause}`,
  tooMany: (most) => `Nichts hinzugefügt: Ein Level hat höchstens ${number(most)} Plattformen und Elemente.`,
  notFetched: 'Das konnte nicht geladen werden. Prüfe die Verbindung und versuch es erneut.',
} satisfies Translation<'editor/stage/selection'>;
