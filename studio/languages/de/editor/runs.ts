import type { Translation } from '../../translation';
import { number } from '../grammar';

export default {
  seconds: (seconds) => `${number(seconds, 1)} s`,
  commands: {
    playFromStep: 'Ab dieser Plattform spielen',
    keepRun: 'Diesen Lauf als Beweis behalten',
    removeRun: 'Gespeicherte Lösung entfernen',
    growLevel: 'Level vergrößern, bis alles hineinpasst',
  },
  play: {
    retry: 'Neuer Versuch',
    rewind: 'Zurückspulen',
    scheme: 'Farbschema',
    turnLeft: 'Nach links drehen',
    turnRight: 'Nach rechts drehen',
    mute: 'Ton aus',
    unmute: 'Ton an',
    rates: (fps, ups) => `${fps} FPS · ${ups} UPS`,
    ratesHelp: 'Gezeichnete Bilder und Engine-Schritte pro Sekunde',
  },
  outcome: {
    'dead-crush': 'Zerquetscht',
    'dead-fall': 'Abgestürzt',
    'dead-spike': 'Aufgespießt',
    rewinding: 'Spult zurück',
    won: (time) => `Gewonnen in ${time}`,
    holdToRewind: 'Zum Zurückspulen halten',
    playAgain: 'Noch einmal spielen',
    tryAgain: 'Erneut versuchen',
  },
  stage: {
    goToLine: (line) => `Zu Zeile ${line}`,
    stale: 'Du siehst die letzte gültige Version',
    empty: 'Hier erscheint dein Level',
  },
  keep: {
    kept: 'Dieser Lauf ist jetzt der Beweis des Levels.',
    replaces: 'Er ersetzt die gespeicherte Lösung.',
    refused: 'Ein Lauf kann dieses Level erst beweisen, wenn seine Fehler behoben sind.',
    broken: 'Korrigiere den Text des Levels, um diesen Lauf zu behalten.',
    flaws: {
      'from-step': 'Nur ein Lauf ab dem Start taugt als Beweis.',
      edited: 'Das Level hat sich während des Laufs geändert. Spiel es für einen Beweis noch einmal.',
      resized:
        'Dieser Lauf lässt sich nicht behalten: Die Fenstergröße wurde unterwegs geändert, und das darf ein Beweis nur mit dem Hebel „drag“.',
      'too-long': 'Dieser Lauf ist zu lang zum Behalten.',
    },
  },
  brokenRun: {
    yours: 'Deine gespeicherte Lösung gewinnt nicht mehr',
    other: 'Die gespeicherte Lösung gewinnt nicht mehr',
    why: 'Das Level hat sich geändert. Mach das rückgängig, gewinne erneut oder entferne die Lösung.',
    remove: 'Entfernen',
  },
  grow: {
    outside: (step) => `Plattform ${step} ragt über den Rand`,
    willScroll: (size) => `Das Level kann auf ${size} wachsen und scrollen.`,
    larger: (size) => `Das Level kann auf ${size} wachsen.`,
    largerWindow: (size) => `Die Bezugsgröße kann auf ${size} wachsen.`,
    accept: 'Level vergrößern',
    cannot: {
      window: (size) =>
        `Ein Level mit Größenhebel kann nicht scrollen, und kein Fenster ist größer als ${size}. Verschieb die Plattform oder schalte den Hebel aus.`,
      world: (size) =>
        `Kein Level ist größer als ${size}. Verschieb die Plattform oder lass den Weg umkehren.`,
      floor: () =>
        'Sie liegt unter dem Boden, auf dem die Spielfigur startet. Schieb sie nach oben oder erhöhe den Start.',
    },
  },
  dismiss: 'Nicht jetzt',
} satisfies Translation<'editor/runs'>;
