import type { Translation } from '../../translation';

const FLOORS = ['der untere Rand', 'die linke Wand', 'die Decke', 'die rechte Wand'];

export default {
  palette: 'Palette',
  tools: {
    select: {
      title: 'Auswählen',
      description: 'Vorhandenes auswählen, verschieben und in der Größe ändern.',
    },
    step: {
      title: 'Plattform',
      description: 'Eine Plattform auf dem Weg. Sie reiht sich ein, wo sie am besten passt.',
    },
    solid: {
      title: 'Wand oder Nebenplattform',
      description: 'Zieh ein Rechteck auf. Berührt es einen Fensterrand, wird es dort verankert.',
    },
    goal: {
      title: 'Weiteres Ziel',
      description: 'Ein zweiter Ausgang. Wer irgendein Ziel berührt, gewinnt.',
    },
    eraser: {
      title: 'Radierer',
      description: 'Nimmt eine Mechanik von einem Block oder entfernt ein Element.',
    },
  },
  variant: (title, choice) => `${title}: ${choice}`,
  onSelection: 'Die Auswahl hat das schon. Enter entfernt es.',
  plan: {
    put: (mechanic, block) => `${mechanic} auf ${block}`,
    platform: (mechanic) => `Nebenplattform mit ${mechanic}`,
    block: (kind, mechanic) => `${kind} mit ${mechanic}`,
    step: (index) => `Neue Plattform ${index}`,
    takeOff: (mechanic, block) => `${block}: ${mechanic} entfernen`,
    remove: (block) => `Entfernen: ${block}`,
  },
  done: {
    put: (mechanic, block) => `${block}: ${mechanic} hinzugefügt.`,
    placed: (title) => `Platziert: ${title}. Verschieben geht mit den Pfeiltasten.`,
    takenOff: (mechanic, block) => `${block}: ${mechanic} entfernt.`,
    removed: (block) => `${block} entfernt.`,
  },
  refusal: {
    has: (block, mechanic) => `${block} hat „${mechanic}“ schon. Der Radierer entfernt es.`,
    cannotTake: (block, mechanic) => `${block} kann „${mechanic}“ nicht erhalten.`,
    nothingToErase: 'Hier gibt es keine Mechanik zum Entfernen.',
    noUprightPath:
      'In dieser Ansicht steht kein Teil des Wegs aufrecht. Wähl eine Plattform, um zu ihr zu drehen.',
    noRoomForStep:
      'Nach dieser Plattform ist kein Platz für eine weitere. Wähl eine andere oder setz sie mit dem Zeiger.',
  },
  armed: {
    place: 'Klick zum Platzieren. Umschalt behält das Werkzeug, Esc legt es weg.',
    draw: 'Klick zum Platzieren oder zieh zum Zeichnen. Umschalt behält das Werkzeug, Esc legt es weg.',
    erase: 'Klick an, was weg soll. Umschalt behält das Werkzeug, Esc legt es weg.',
    touch: 'Tippe zum Anwenden ins Level.',
  },
  keys: {
    select: 'Auswahlwerkzeug',
    step: 'Plattformwerkzeug',
    solid: 'Wandwerkzeug',
    eraser: 'Radierer',
    mechanics: 'Die ersten neun Mechaniken der Palette',
    apply: 'Werkzeug auf die Auswahl anwenden',
  },

  toolbar: {
    back: 'Zurück zum Bearbeiten',
    escape: 'Esc',
    windowSize: (size) => `Fenstergröße: ${size}`,
    referenceSize: 'Bezugsgröße',
    makeReference: 'Als Bezugsgröße festlegen',
    makeReferenceHelp: 'In ihr wird der Weg angelegt und gemessen.',
    makeOpening: 'Als Startgröße festlegen',
    makeOpeningHelp: 'Mit dem Größenhebel beginnen Spieler bei ihr.',
    turnView: 'Ansicht drehen',
    showRoute: 'Route des Solvers zeigen',
    showHidden: 'Verborgene Blöcke und Bewegungsbahnen zeigen',
    light: 'Helles Farbschema ansehen',
    dark: 'Dunkles Farbschema ansehen',
  },
  sizes: {
    reference: 'Bezugsgröße',
    opening: 'Startgröße',
    solved: 'Wie beim Solver',
    smallest: 'Minimal',
    small: 'Klein',
    tall: 'Hoch',
    laptop: 'Laptop',
    largest: 'Maximal',
  },

  levers: {
    title: 'Hebel',
    button: (count) => (count === 0 ? 'Hebel: keine' : `Hebel: ${count} aktiv`),
    about: 'Was Spieler mit der Welt tun dürfen, und damit auch der Solver.',
    notWithPanes: 'Ein Level mit zwei Ausschnitten lässt sich weder in der Größe ändern noch drehen.',
    panesNeedOneSize: 'Zwei Ausschnitte brauchen ein Level ohne Scrollen, Drehen und Größenänderung.',
    notWhileScrolling: 'Ein scrollendes Level erlaubt keine Größenänderung.',
    resize: { title: 'Fenster wählen', description: 'Vor dem Lauf eine beliebige Größe wählen.' },
    drag: {
      title: 'Größe im Spiel ändern',
      description: 'Auch im Lauf am Rahmen ziehen, so schnell wie von Hand.',
    },
    scheme: {
      title: 'Hell und dunkel wechseln',
      description: 'Blöcke eines Farbschemas kommen und gehen mit ihm.',
    },
    'turn-standing': {
      title: 'Im Stehen drehen',
      description: 'Vierteldrehungen nur am Boden, damit kein Lauf am Weg vorbeifliegt.',
    },
    turn: { title: 'Überall drehen', description: 'Vierteldrehungen auch in der Luft.' },
    panes: {
      title: 'Ein zweites Fenster bewegen',
      description:
        'Das Level ist durch zwei Ausschnitte zu sehen. Hinüber geht es nur, wo sie sich berühren.',
    },
    world: 'Welt',
    deadlyFloor: { title: 'Tödlicher Boden', description: 'Der untere Fensterrand tötet bei Berührung.' },
    opensLight: { title: 'Startet hell', description: 'Sonst startet es im dunklen Farbschema.' },
  },

  panes: {
    move: { first: 'Ersten Ausschnitt verschieben', second: 'Zweiten Ausschnitt verschieben' },
    resize: { first: 'Größe des ersten Ausschnitts ändern', second: 'Größe des zweiten Ausschnitts ändern' },
    travels: 'Reist mit dem Ausschnitt',
  },

  turns: {
    title: 'Vierteldrehungen',
    add: { left: 'Drehung zur linken Wand hinzufügen', right: 'Drehung zur rechten Wand hinzufügen' },
    addHelp: 'Hängt einen Drehpunkt und einen neuen Abschnitt an den Weg.',
    segment: (index) => `Abschnitt ${index} aufrecht bearbeiten`,
    floor: (quarter) => `Sein Boden ist ${FLOORS[quarter]}.`,
    remove: (first, last) =>
      first === last ? `Abschnitt ${first} entfernen` : `Abschnitte ${first} bis ${last} entfernen`,
    removeLast: 'Letzte Vierteldrehung entfernen',
    noRoom:
      'Nach der letzten Plattform ist kein Platz für diese Drehung. Versuch die andere Wand oder rück die Plattform vom Rand weg.',
  },

  pins: {
    title: 'Anker',
    about: 'Wozu der Abstand gleich bleibt, wenn sich die Fenstergröße ändert.',
    nothingSelected: 'Wähl eine Plattform oder ein Element zum Verankern an einem Fensterrand.',
    axis: { x: 'Waagerecht', y: 'Senkrecht' },
    x: { start: 'Links', centre: 'Mitte', end: 'Rechts', stretch: 'Dehnen' },
    y: { start: 'Oben', centre: 'Mitte', end: 'Unten', stretch: 'Dehnen' },
    to: {
      left: 'Links verankern',
      right: 'Rechts verankern',
      top: 'Oben verankern',
      bottom: 'Unten verankern',
    },
    stretchHelp: 'Mit Umschalt dehnt es sich zwischen beiden Rändern.',
    releaseHelp: 'Noch einmal drücken, um es von diesem Rand zu lösen.',
  },

  handles: {
    path: (mechanic) => `${mechanic}: Ende der Bahn`,
    pathValue: (dx, dy) => `${dx} px nach rechts, ${dy} px nach unten`,
    push: (mechanic) => `${mechanic}: Richtung und Stärke`,
    carried: (mechanic) => `${mechanic}: ziehen, um frei zu platzieren`,
  },
  ruler: {
    minW: 'Schmalstes Fenster, in dem es existiert',
    maxW: 'Breitestes Fenster, in dem es existiert',
    minH: 'Niedrigstes Fenster, in dem es existiert',
    maxH: 'Höchstes Fenster, in dem es existiert',
    noLimit: 'Keine Grenze',
    w: (px) => `Breite ${px}`,
    h: (px) => `Höhe ${px}`,
  },
  ghosts: {
    light: 'Nur im Hellen',
    dark: 'Nur im Dunkeln',
    minW: (px) => `Braucht Breite ≥ ${px}`,
    maxW: (px) => `Braucht Breite ≤ ${px}`,
    minH: (px) => `Braucht Höhe ≥ ${px}`,
    maxH: (px) => `Braucht Höhe ≤ ${px}`,
    other: 'Nicht in diesem Fenster',
  },
} satisfies Translation<'editor/stage/tools'>;
