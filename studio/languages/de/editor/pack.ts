import type { Translation } from '../../translation';
import { counted, number, plural } from '../grammar';

const documents = (count: number): string => counted(count, 'Dokument', 'Dokumente');

const someOf = (paths: string[], count: number): string =>
  `${paths.join(', ')}${count > paths.length ? ` und ${number(count - paths.length)} mehr` : ''}`;

export default {
  cancel: 'Abbrechen',
  undo: 'Rückgängig',
  rename: {
    title: (name) => `${name} umbenennen`,
    name: 'Name',
    id: 'ID',
    confirm: 'Umbenennen',
    noName: 'Gib einen Namen ein.',
    badId: 'Verwende Kleinbuchstaben, Ziffern und Bindestriche, mit einem Buchstaben am Anfang.',
    longId: (most) => `Verwende höchstens ${most} Zeichen.`,
    takenId: (holder) => `„${holder}“ hat diese ID schon.`,
    willFollow: (count) =>
      `${documents(count)} ${plural(count, 'nennt diese ID und wird', 'nennen diese ID und werden')} angepasst.`,
    followed: (count, id) => `${documents(count)} ${plural(count, 'nennt', 'nennen')} jetzt „${id}“.`,
    failed: 'Das Umbenennen ist fehlgeschlagen.',
    broken: 'Das JSON ist nicht lesbar. Korrigiere es zuerst.',
  },
  gallery: { title: 'Neu aus Vorlage', kind: 'Art des Dokuments' },
  templates: {
    blank: { name: 'Leer', help: 'Start, Ziel und Platz für den Rest.' },
    steps: { name: 'Drei Plattformen', help: 'Ein kurzer Aufstieg zum Verschieben.' },
    resize: { name: 'Fensterrätsel', help: 'Das andere Ufer folgt dem Fensterrand.' },
    schemes: { name: 'Hell und dunkel', help: 'In jedem Farbschema gibt es den halben Weg.' },
    turn: { name: 'Vierteldrehung', help: 'Dreh den Raum, und die Wand wird zum Boden.' },
    moving: { name: 'Bewegte Plattformen', help: 'Eine Fähre und ein Aufzug über Lava.' },
    scrolling: { name: 'Langer Lauf', help: 'Drei Bildschirme breit, mit Kontrollpunkten.' },
    plain: { name: 'Schlicht', help: 'Ein weicher Verlauf als Grundlage.' },
    stone: { name: 'Geäderter Stein', help: 'Wolken und Adern aus einer Palette.' },
    embers: { name: 'Glut', help: 'Risse, die nachts heller leuchten.' },
    timber: { name: 'Holz', help: 'Schräge Maserung mit Poren.' },
    polished: { name: 'Poliert', help: 'Zwei glänzende Farben, keine Ebenen.' },
    clouded: { name: 'Wolkig', help: 'Eine Ebene für beide Seiten.' },
    speckled: { name: 'Gesprenkelt', help: 'Jede Seite hat eigene Sprenkel.' },
  },
  settings: {
    title: 'Paketeinstellungen',
    broken:
      'pack.json ist nicht lesbar. Korrigiere die Datei im Texteditor, dann kommen die Einstellungen zurück.',
    auditsHelp: 'Besteht ein Level eine davon nicht, wird es abgelehnt, hier und von playproof check.',
    unknownAudit: 'Es ist keine Prüfung mit diesem Namen geladen.',
    plugins: (count) =>
      count === 0 ? 'Dieses Paket hat keine.' : `Dieses Paket hat ${counted(count, 'Plugin', 'Plugins')}.`,
    managePlugins: 'Plugins verwalten…',
    physics: (count) =>
      count === 0
        ? 'Seine Level verwenden die Standardphysik.'
        : `${counted(count, 'Einstellung weicht', 'Einstellungen weichen')} vom Standard ab.`,
    tunePhysics: 'Physik einstellen…',
  },
  zip: {
    notMade: 'Die ZIP-Datei konnte nicht erstellt werden.',
    notAZip: 'Das ist keine ZIP-Datei, oder ihr Ende fehlt.',
    damaged: (path) => `„${path}“ ist beschädigt.`,
    locked: (path) => `„${path}“ braucht ein Passwort.`,
    unknownMethod: (path) =>
      `Die Komprimierung von „${path}“ kann das Studio nicht lesen. Packe die Datei neu mit Deflate.`,
    climbsOut: (path) => `„${path}“ führt aus dem Paketordner hinaus.`,
    twice: (path) => `„${path}“ ist doppelt enthalten.`,
    fileTooLarge: (path, megabytes) =>
      `„${path}“ überschreitet die Grenze von ${number(megabytes)} MB je Datei.`,
    tooLarge: (megabytes) => `Die Grenze von ${number(megabytes)} MB je Paket ist überschritten.`,
    tooMany: (most) => `Die Grenze von ${number(most)} Dateien ist überschritten.`,
    nothing: 'Darin ist kein Level, Brett, Thema, Skin oder Plugin.',
  },
  playable: {
    foreign:
      'Das ist eine Webseite, aber keine spielbare Datei aus Playproof. Nur diese enthalten Dokumente zum Bearbeiten.',
    damaged:
      'Die Dokumente darin sind beschädigt oder unvollständig. Lade die Datei erneut herunter oder lass dir eine neue Kopie geben.',
    tooNew: (version, newest) =>
      `Das ist eine spielbare Datei der Version ${version}, und dieses Studio liest bis Version ${newest}. Öffne sie in einem neueren Playproof.`,
  },
  arrival: {
    title: (name) => `„${name}“ öffnen`,
    holds: (count) => `Es enthält ${documents(count)}.`,
    plugins: (count) => `Außerdem enthält es ${counted(count, 'Plugin', 'Plugins')}:`,
    runPlugins: 'Seine Plugins ausführen',
    runPluginsHelp:
      'Plugins sind Code und laufen in einer Sandbox. Sonst bleiben sie ausgeschaltet, und du kannst sie erst unter „Plugins“ lesen.',
    leftOut: (paths, count) => `Ausgelassen, da kein Text oder nicht von Playproof: ${someOf(paths, count)}.`,
    guessed: (paths, count) =>
      `Als Latin-1 gelesen, prüfe also Umlaute und Akzente: ${someOf(paths, count)}.`,
    add: 'Zu diesem Paket hinzufügen',
    openAsNew: 'Als neues Paket öffnen',
    added: (count) => `${documents(count)} hinzugefügt.`,
    held: (count) => `${documents(count)} ${plural(count, 'war', 'waren')} schon da.`,
  },
} satisfies Translation<'editor/pack'>;
