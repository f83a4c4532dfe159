import type { Translation } from '../../translation';
import { list, number, plural } from '../grammar';

export default {
  ways: 'Arten zu teilen',
  tabs: { link: 'Link', qr: 'QR-Code', embed: 'Einbetten', gif: 'GIF', export: 'Export' },
  wholePack: 'Teile das ganze Paket, als Datei oder Website.',
  publish: 'Veröffentlichen…',
  cancel: 'Abbrechen',
  bytes: (count) => (count < 1e6 ? `${number(Math.ceil(count / 1e3))} kB` : `${number(count / 1e6, 1)} MB`),
  qr: {
    picture: 'QR-Code des Links zum Spielen',
    help: 'Scanne ihn, um am Handy zu spielen.',
    dense: 'Ein langer Link ergibt einen dichten Code. Lade ihn herunter und zeige ihn groß.',
    download: (format) => `QR-Code als ${format} herunterladen`,
    tooLong: (length, most) =>
      `Dieser Link hat ${number(length)} Zeichen, ein QR-Code fasst ${number(most)}. Sende den Link selbst oder die spielbare Datei.`,
    noLink:
      'Das ist zu groß für einen Link und hat daher keinen QR-Code. Sende stattdessen die spielbare Datei.',
    onlyHere:
      'Ein Handy kann diese Adresse nicht öffnen, sie gehört zu diesem Rechner. Gib unten eine Website an.',
  },
  embed: {
    label: 'HTML zum Einbetten',
    help: 'Füge es in eine Seite ein, die Skripte erlaubt.',
    copy: 'HTML kopieren',
    copyFailed:
      'Der Browser hat das Kopieren verweigert. Das HTML ist markiert: Kopiere es mit der Tastatur.',
    tooBig: (file) =>
      `Das ist zu groß für einen Link. Lade das Dokument herunter und lege es als ${file} neben deine Seite.`,
    onlyHere: 'Das funktioniert nur auf diesem Rechner. Gib unten eine Website an.',
  },
  gif: {
    help: 'Eine Animation des Laufs, der dieses Level gewinnt.',
    make: 'GIF erstellen',
    making: 'Der Siegeslauf wird gefilmt…',
    picture: 'Der Siegeslauf',
    download: 'GIF herunterladen',
    size: 'Größe',
    sizes: { small: 'Klein', large: 'Groß' },
    seconds: (seconds) => `${number(seconds, 1)} s`,
    speed: (times) => `${number(times)}-faches Tempo`,
    noRun: 'Solange der Solver dieses Level nicht annimmt, gibt es keinen Siegeslauf zu filmen.',
    failed: (cause) => `Das GIF ließ sich nicht erstellen. ${cause}`,
  },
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
