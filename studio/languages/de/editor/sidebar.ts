import type { Translation } from '../../translation';
import { counted, list, plural } from '../grammar';

export default {
  commands: {
    newFromTemplate: 'Neu aus Vorlage…',
    rename: 'Umbenennen…',
    moveUp: 'Im Paket nach oben',
    moveDown: 'Im Paket nach unten',
    packSettings: 'Paketeinstellungen…',
    publish: 'Veröffentlichen…',
    downloadPack: 'Paket als ZIP herunterladen',
    openPack: 'ZIP-Paket öffnen…',
  },
  keys: { rename: 'Dokument in der Liste umbenennen', delete: 'Dokument in der Liste löschen' },
  packMenu: (name) => `${name}: Einstellungen und ZIP`,
  search: 'Dokumente durchsuchen',
  searchHint: 'Name, Mechanik, Urteil…',
  clearSearch: 'Suche leeren',
  results: 'Suchergebnisse',
  found: (count) => `${counted(count, 'Dokument', 'Dokumente')} gefunden.`,
  nothingMatches: (typed) => `Keine Treffer für „${typed}“`,
  searchHelp:
    'Versuch es mit einem Namen, einer ID, einer Mechanik wie „Eis“, einer Schwierigkeit wie „easy“ oder mit „abgelehnt“.',
  shipped: {
    level: 'Beispiellevel',
    board: 'Beispielbretter',
    theme: 'Eingebaute Themen',
    skin: 'Eingebaute Skins',
  },
  drag: (name) => `${name} verschieben`,
  tally: {
    label: 'Urteile in diesem Paket',
    accepted: (count) => `${count} angenommen`,
    rejected: (count) => `${count} abgelehnt`,
    undecided: (count) => `${count} offen`,
    pending: (count) => `${count} zu prüfen`,
  },
  emptyPack: 'Dein Paket ist leer. Leg hier Dateien oder ein ZIP ab.',
  emptyList: {
    level: 'Dieses Paket hat noch keine Level.',
    board: 'Dieses Paket hat noch keine Bretter.',
    theme: 'Dieses Paket hat noch keine Themen.',
    skin: 'Dieses Paket hat noch keine Skins.',
  },
  dropHelp: 'Ein Ordner, ein ZIP oder eine spielbare HTML-Datei geht auch.',
  startFromTemplate: 'Mit Vorlage beginnen',
  more: (count) =>
    `${counted(count, 'weiteres Dokument', 'weitere Dokumente')}. Tippe, um die Liste einzugrenzen.`,
  stillNamed: (names, count) =>
    count > names.length
      ? `${count} Dokumente verweisen noch darauf, etwa „${names[0]}“.`
      : `${list(names.map((name) => `„${name}“`))} ${plural(count, 'verweist', 'verweisen')} noch darauf.`,
} satisfies Translation<'editor/sidebar'>;
