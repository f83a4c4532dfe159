import type { Translation } from '../../translation';
import { list, number, plural } from '../grammar';

export default {
  play: { label: 'Link zum Spielen', help: 'Öffnet sich in jedem Browser, ohne Konto.' },
  edit: { label: 'Link zum Bearbeiten', help: 'Öffnet eine Kopie im Studio.' },
  copy: 'Kopieren',
  copyLink: (label) => `${label} kopieren`,
  copied: 'Kopiert',
  copyFailed: 'Der Browser hat das Kopieren verweigert. Der Link ist markiert: Kopiere ihn mit der Tastatur.',
  tryLink: 'Player in neuem Tab öffnen',
  onlyHere:
    'Diese Links funktionieren nur auf diesem Rechner. Schick die spielbare Datei oder gib unten eine Website an.',
  long: (length) =>
    `Bei ${number(length)} Zeichen kürzen manche Chatprogramme den Link. Die Datei ist sicherer.`,
  tooBig: 'Dieses Level ist zu groß für einen Link. Schick stattdessen die spielbare Datei.',
  themeTooBig:
    'Ein Bild im Thema macht dieses Level zu groß für einen Link. Schick die spielbare Datei, die beides enthält.',
  yours: (kind, name) => `${kind === 'skin' ? 'dein Skin' : 'dein Thema'} „${name}“`,
  carries: (names) => `Mit dabei: ${list(names)}.`,
  recipe: {
    link: { label: 'Link', help: 'Öffnet eine Kopie im Studio, ohne Konto.' },
    file: {
      label: 'Datei',
      help: 'Zum Öffnen in einem Playproof-Studio ablegen.',
      action: 'Datei herunterladen',
    },
    files: {
      label: 'Dateien',
      help: 'Samt allen, die es braucht. In einem Studio ablegen.',
      action: 'Dateien herunterladen',
    },
    onlyHere:
      'Dieser Link funktioniert nur auf diesem Rechner. Schick die Datei oder gib unten eine Website an.',
    imageTooBig:
      'Ein eingebettetes Bild macht es zu groß für einen Link. Schick die Datei, die das Bild enthält, oder nimm eines unter 45 kB.',
    tooBig: 'Das ist zu groß für einen Link. Schick stattdessen die Datei.',
    notAccepted: 'Es ist nicht angenommen: Wer es bekommt, sieht dieselben Fehler.',
  },
  board: {
    puzzle: { label: 'Link zum Spielen', help: 'Der Computer verteidigt und sagt, ob es gelöst ist.' },
    tooBig: 'Dieses Brett ist zu groß für einen Link. Schick stattdessen die spielbare Datei.',
    pending: 'Die Suche ist mit diesem Brett noch nicht fertig.',
    notAccepted:
      'Dieses Brett ist nicht angenommen: Wer es bekommt, kann es vielleicht nicht spielen oder lösen.',
  },
  plugins: {
    published: (name, host) => `Links bieten an, das Plugin „${name}“ von ${host} zu laden.`,
    onlyHere: 'Diese Adresse funktioniert nur auf diesem Rechner.',
    needs: (name, onlyDresses) => `${onlyDresses ? 'Sein Thema' : 'Es'} braucht das Plugin „${name}“,`,
    lacks: {
      unpublished: 'das keine Adresse hat. Ein Link kann es daher nicht mitbringen.',
      changed: 'das sich seit der Veröffentlichung geändert hat. Ein Link kann es daher nicht mitbringen.',
      missing: 'das hier nicht geladen ist. Weder Link noch Datei können es mitbringen.',
    },
    instead: {
      playable: 'Schick die spielbare Datei, die das Plugin enthält.',
      painted: 'Schick die spielbare Datei, die das fertig gemalte Thema enthält.',
      files: 'Schick die Dateien, dort ist es dabei.',
    },
    actions: {
      unpublished: 'Adresse angeben',
      changed: 'Adresse aktualisieren',
      missing: 'Plugins verwalten',
    },
    inside: (count) => `Eine HTML-Seite, die offline läuft, samt ${plural(count, 'Plugin', 'Plugins')}.`,
    noFile: (name) => `Füge dafür das Plugin „${name}“ hinzu.`,
    export: (title) => `${title} herunterladen`,
    exportFailed:
      'Der Export ließ sich nicht ausführen, daher gibt es keine Datei. Prüfe, ob das Dokument Fehler hat.',
  },
  offer: {
    title: (count) => `Dieser Link braucht ${count > 1 ? `${count} Plugins` : 'ein Plugin'}`,
    what: 'Ein Plugin ist fremder Code. Ohne deine Zustimmung wird nichts geladen, und das Dokument behält auch ohne es alle Daten.',
    from: 'von',
    agree: 'Laden und hinzufügen',
    again: 'Erneut versuchen',
    decline: 'Nicht jetzt',
    without: 'Ohne fortfahren',
    another: (name) => `Der Link wurde mit einer anderen Version von „${name}“ erstellt.`,
    yoursIsKept: 'Deine bleibt erhalten. Entferne sie und öffne den Link erneut, um die andere zu laden.',
    added: (name) => `Plugin „${name}“ hinzugefügt.`,
  },
  stale: 'Der Text hat Fehler, daher wird die letzte lesbare Version geteilt.',
  pending: 'Der Solver ist mit diesem Level noch nicht fertig.',
  rejected: 'Dieses Level ist abgelehnt: Wer es bekommt, kann es vielleicht nicht schaffen.',
  undecided: 'Dieses Level ist nicht bewiesen: Wer es bekommt, kann es vielleicht nicht schaffen.',
  file: {
    label: 'Spielbare Datei',
    help: 'Eine HTML-Seite, die offline läuft.',
    action: 'Spielbare Datei herunterladen',
  },
  download: 'Herunterladen',
  fileFailed:
    'Der Player konnte nicht geladen werden, daher gibt es keine Datei. Prüfe, ob der Server des Studios noch läuft.',
  site: {
    label: 'Adresse der Website',
    help: 'Wo eine Playproof-Website veröffentlicht ist. Links führen dorthin.',
    invalid: 'Das ist keine Webadresse. Versuch eine wie https://du.github.io/playproof/',
  },
} satisfies Translation<'editor/share'>;
