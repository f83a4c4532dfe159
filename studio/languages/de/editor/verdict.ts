import type { Translation } from '../../translation';
import { counted, list, number } from '../grammar';

const DEEDS = {
  pane: 'Bewegen des zweiten Ausschnitts',
  resize: 'Ändern der Fenstergröße',
  scheme: 'Wechseln des Farbschemas',
  turn: 'Drehen des Fensters',
};

export default {
  bar: 'Urteil',
  problems: {
    title: 'Probleme',
    none: '0 Probleme',
    empty: 'Keine Probleme.',
    counts: (errors, warnings) =>
      `Probleme: ${number(errors)} Fehler, ${counted(warnings, 'Warnung', 'Warnungen')}`,
    more: (count) => `Und ${number(count)} mehr.`,
    error: 'Fehler',
    warning: 'Warnung',
  },
  scrubber: {
    winning: { watch: 'Siegeslauf ansehen', pause: 'Siegeslauf anhalten', time: 'Zeit im Siegeslauf' },
    closest: {
      watch: 'Besten Versuch ansehen',
      pause: 'Besten Versuch anhalten',
      time: 'Zeit im besten Versuch',
    },
    named: {
      watch: (name) => `Ansehen: ${name}`,
      pause: (name) => `Anhalten: ${name}`,
      time: (name) => `Zeit: ${name}`,
    },
  },
  facts: {
    run: (time) => `Lauf in ${time}`,
    byAuthor: 'von Hand gespielt',
    stored: 'gespeichert',
    storedFails: 'die gespeicherte Lösung scheitert',
    window: (size) => `bei ${size}`,
    light: 'helles Farbschema',
    dark: 'dunkles Farbschema',
    getsThrough: 'obwohl ein Lauf durchkommt',
    failsAtStep: (step) => `scheitert an Plattform ${step}`,
    failsAtStart: 'scheitert am Start',
    failsAtGoal: 'scheitert am Ziel',
    failsAtExtra: (name) => `scheitert an „${name}“`,
    line: (line) => `Zeile ${line}`,
  },
  pending: 'Der Solver spielt das Level.',
  solved: 'Der Solver hat es bis ins Ziel gespielt.',
  solvedWith: (levers) => `Der Solver hat es durch ${list(levers.map((lever) => DEEDS[lever]))} gewonnen.`,
  byAuthor: 'Die von Hand gespielte, im Level gespeicherte Lösung wurde abgespielt und hat gewonnen.',
  stored: 'Die im Level gespeicherte Lösung wurde abgespielt und hat gewonnen.',
  storedFails: 'Die gespeicherte Lösung gewinnt nicht mehr, aber der Solver hat eine andere gefunden.',
  failed: (reason) => `Die Prüfung ist fehlgeschlagen: ${reason}`,
} satisfies Translation<'editor/verdict'>;
