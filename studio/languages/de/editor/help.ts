import type { Translation } from '../../translation';

export default {
  shortcuts: 'Tastenkürzel',
  takeTour: 'Rundgang starten',
  sections: {
    anywhere: 'Überall',
    stage: 'Auf der Bühne',
    tools: 'Werkzeuge',
    view: 'Ansicht',
    lists: 'In den Listen',
    playing: 'Beim Spielen',
    json: 'Im JSON',
  },
  keys: { space: 'Leertaste', escape: 'Esc' },
  does: {
    nextPanel: 'Zum nächsten Bereich',
    run: 'Laufen',
    jump: 'Springen',
    rewind: 'Zurückspulen (halten)',
    retry: 'Neuer Versuch',
    scheme: 'Hell und dunkel wechseln',
    turn: 'Fenster drehen',
    resize: 'Fenstergröße ändern',
    stop: 'Stopp',
    complete: 'Vervollständigen',
    nextProblem: 'Zum nächsten Problem',
    find: 'Suchen',
    leave: 'Editor mit Tab verlassen können',
  },
  tour: {
    title: 'Rundgang',
    welcome: 'Neu bei Playproof?',
    offer: 'Sieh dir an, wo alles ist. Dauert eine Minute.',
    skip: 'Überspringen',
    back: 'Zurück',
    next: 'Weiter',
    done: 'Losbauen',
    progress: (stop, stops) => `${stop} von ${stops}`,
    stops: {
      stage: {
        title: 'Bau auf der Bühne',
        text: 'Zieh eine Plattform, um sie zu verschieben, und füge per Doppelklick eine hinzu. Eis, Stacheln und Kugeln findest du in der Palette.',
      },
      verdict: {
        title: 'Jede Änderung wird bewiesen',
        text: 'Ein Solver spielt das Level, während du baust. Schafft er es nicht, sagt er warum und schlägt bewiesene Reparaturen vor.',
      },
      inspector: {
        title: 'Feinschliff gibt es hier',
        text: 'Jede Auswahl hat ein Formular. Zieh an einer Beschriftung, um ihre Zahl zu ändern. Das JSON ist da, wenn du es brauchst.',
      },
      documents: {
        title: 'Dein Paket',
        text: 'Level, Bretter, Themen und Skins, jeweils mit Urteil. Alles wird laufend gespeichert.',
      },
      play: {
        title: 'Spielen, dann teilen',
        text: 'Ein Link enthält das ganze Level. Zum Spielen genügt ein Browser.',
      },
    },
  },
} satisfies Translation<'editor/help'>;
