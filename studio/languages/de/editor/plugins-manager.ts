import type { Translation } from '../../translation';
import { counted, list, number } from '../grammar';

const PARTS = {
  mechanics: ['Mechanik', 'Mechaniken'],
  layers: ['Ebenentyp', 'Ebenentypen'],
  rulesets: ['Regelwerk', 'Regelwerke'],
  audits: ['Prüfung', 'Prüfungen'],
  exporters: ['Exportformat', 'Exportformate'],
} as const;

type Sort = keyof typeof PARTS;

const contents = (info: Record<Sort, readonly unknown[]>): string =>
  list(
    (Object.keys(PARTS) as Sort[])
      .filter((sort) => info[sort].length > 0)
      .map((sort) => counted(info[sort].length, PARTS[sort][0], PARTS[sort][1])),
  ) || 'noch nichts';

export default {
  partNouns: {
    mechanics: 'Mechanik',
    layers: 'Ebenentyp',
    rulesets: 'Regelwerk',
    audits: 'Prüfung',
    exporters: 'Exportformat',
  },
  title: 'Plugins',
  empty: 'Noch keine Plugins',
  emptyHelp:
    'Ein Plugin ergänzt Mechaniken, Ebenentypen oder Regelwerke. Leg hier eine .ts- oder .js-Datei ab oder schreib dein eigenes.',
  add: 'Datei hinzufügen…',
  create: 'Neues Plugin',
  templates: {
    mechanic: ['Mechanik', 'Etwas, das ein Block im Level tut'],
    layer: ['Ebenentyp', 'Ein Muster für Themen und Skins'],
    ruleset: ['Regelwerk', 'Ein Spiel für Bretter'],
  },
  sandboxed: 'Plugins laufen in einer Sandbox: kein Netz, kein Speicher.',
  contents,
  loading: 'lädt…',
  off: 'aus',
  failed: 'lädt nicht',
  lastGood: 'Die zuletzt geladene Version bleibt aktiv, bis du die Seite neu lädst.',
  mend: 'Korrigiere es hier oder füge eine andere Version der Datei hinzu.',
  use: (name) => `${name} verwenden`,
  edit: (name) => `${name} bearbeiten`,
  more: (name) => `Aktionen für ${name}`,
  parts: (name) => `Was ${name} registriert`,
  showAll: (count) => `Alle ${count} zeigen`,
  download: 'Herunterladen',
  remove: 'Entfernen',
  removed: (file) => `„${file}“ entfernt.`,
  undo: 'Rückgängig',
  publish: 'Öffentliche Adresse angeben…',
  address: 'Veröffentlicht unter',
  addressHelp:
    'Leg genau diese Datei dort ab. Links nennen dann Adresse und Hash, und andere können sie laden.',
  badAddress: 'Gib die ganze Adresse ein, beginnend mit https://',
  hash: (hash) => `SHA-256 ${hash}`,
  stale: 'Der Quelltext hat sich seitdem geändert, daher nennen Links diese Adresse nicht mehr.',
  republished: 'Ich habe diese Version veröffentlicht',
  added: (name) => `Plugin „${name}“ hinzugefügt.`,
  gives: (info) => `Es enthält ${contents(info)}.`,
  updated: (file) => `„${file}“ durch diese Version ersetzt.`,
  held: (file) => `„${file}“ ist schon im Paket.`,
  tooLarge: (megabytes) => `Ein Plugin ist eine einzelne Datei von höchstens ${number(megabytes)} MB.`,
  notText: 'Das ist kein Text. Speichere die Datei als UTF-8.',
  converted: (file) => `„${file}“ war nicht in UTF-8 und wurde umgewandelt.`,
  convertedHelp: 'Verwende zum Veröffentlichen die Datei, die du in der Plugin-Verwaltung herunterlädst.',
} satisfies Translation<'editor/plugins/manager'>;
