import type { Translation } from '../../translation';

export default {
  title: (name) => `„${name}“ exportieren`,
  format: 'Format',
  fromPlugin: (name) => `Aus dem Plugin „${name}“`,
  loading: 'Formate werden geladen…',
  notListed: 'Die eingebauten Formate konnten nicht geladen werden. Prüfe, ob das Studio noch läuft.',
  none: 'Kein Format nimmt diese Art von Dokument an. Ein Plugin kann eines hinzufügen.',
  window: {
    label: 'Fenstergröße',
    help: 'Die Blöcke bleiben dort, wo sie in einem Fenster dieser Größe stehen.',
    w: 'Breite',
    h: 'Höhe',
    reset: 'Zurück zur Größe des Levels',
    range: (least, most) => `Verwende ganze Zahlen von ${least} bis ${most}.`,
  },
  sketch: (size) => `Die Blöcke des Levels bei ${size}`,
  working: 'Export läuft…',
  files: 'Dateien',
  zipped: (count) => `${count} Dateien in einem Zip-Archiv`,
  notes: 'Was dieses Format nicht enthält',
  failed: 'Der Export ist fehlgeschlagen, und es wurde keine Datei erstellt.',
  again: 'Erneut versuchen',
  download: 'Herunterladen',
  downloaded: (name) => `${name} heruntergeladen`,
  stop: 'Anhalten',
  close: 'Schließen',
  share: {
    label: 'Für andere Werkzeuge',
    help: 'Tiled, LDtk, 3D-Modelle, Texturen und die Formate deiner Plugins.',
    action: 'Exportieren…',
  },
} satisfies Translation<'editor/export'>;
