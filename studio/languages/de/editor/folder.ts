import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  unnamed: 'Ordner',
  saveHelp: (state, file) =>
    ({
      saved: file ? `Gespeichert als ${file}.` : 'Als neue Datei gespeichert.',
      saving: `Wird in ${file ?? 'einer neuen Datei'} gespeichert.`,
      failed:
        'Einige Änderungen sind nicht auf der Festplatte. Lade sie herunter, um eine Kopie zu behalten.',
    })[state],
  link: {
    down: {
      message: 'Der Server läuft nicht mehr, daher wird nichts gespeichert.',
      detail:
        'Starte „playproof studio“ erneut. Deine Änderungen bleiben erhalten und werden dann gespeichert.',
    },
    locked: {
      message: 'Dieser Tab hat keinen Schlüssel zum Ordner, daher wird nichts gespeichert.',
      detail: 'Öffne die Adresse, die „playproof studio“ ausgegeben hat. Deine Änderungen bleiben erhalten.',
    },
  },
  notSaved: 'Nicht gespeichert.',
  keepsTrying: 'Deine Änderungen bleiben erhalten, und das Speichern wird erneut versucht.',
  notDeleted: (path) => `${path} wurde nicht gelöscht.`,
  deletedOnDisk: (path) => `${path} wurde auf der Festplatte gelöscht.`,
  recovered: (paths) => `Ungespeicherte Änderungen vom letzten Mal sind wieder da: ${paths.join(', ')}.`,
  bundled: (file) => `${file} lässt sich hier nicht ändern. Bearbeite die Dateien in deinem eigenen Editor.`,
  troubles: {
    skipped: (paths) => `${counted(paths.length, 'Datei wird', 'Dateien werden')} ausgelassen.`,
    pack: (paths) =>
      `${paths.join(', ')} ist ungültig, daher gelten weiter die letzten gültigen Einstellungen.`,
    broken: (paths) => `Build fehlgeschlagen: ${paths.join(', ')}.`,
    stale: (paths) =>
      `Build fehlgeschlagen, die letzte funktionierende Version bleibt aktiv: ${paths.join(', ')}.`,
    untrusted: (paths) => `Nicht ausgeführt, da nicht von dir freigegeben: ${paths.join(', ')}.`,
    remote: (paths) => `Nicht ausgeführt, da im Ordner keine Kopie liegt: ${paths.join(', ')}.`,
  },
  conflict: {
    changed: (path) =>
      `${path} wurde auf der Festplatte geändert, während du ungespeicherte Änderungen hattest.`,
    deleted: (path) =>
      `${path} wurde auf der Festplatte gelöscht, während du ungespeicherte Änderungen hattest.`,
    detail: 'Keine Version geht verloren. Gespeichert wird erst, wenn du dich entscheidest.',
    compare: 'Vergleichen…',
    title: (path) => `Zwei Versionen von ${path}`,
    ours: 'Deine',
    theirs: 'Auf der Festplatte',
    gone: 'Die Datei wurde gelöscht.',
    same: (count) => counted(count, 'unveränderte Zeile', 'unveränderte Zeilen'),
    keep: { ours: 'Meine behalten', theirs: 'Datei übernehmen', both: 'Beide behalten' },
    bothHelp: 'Behältst du beide, wird deine zu einem neuen Dokument.',
  },
} satisfies Translation<'editor/folder'>;
