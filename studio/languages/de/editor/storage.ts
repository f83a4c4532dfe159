import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  firstPack: 'Mein Paket',
  commands: {
    packs: 'Paket wechseln…',
    newPack: 'Neues Paket…',
    history: 'Versionsverlauf…',
    recover: 'Gelöschtes Dokument zurückholen…',
  },
  switcher: (name) => `Paket: ${name}`,
  switcherHelp: 'Paket öffnen, erstellen, umbenennen oder löschen',
  packForked:
    'Ein anderer Tab hat dieselbe Paketeinstellung geändert. Deine bleibt, die andere steht im Versionsverlauf.',
  pluginForked: (file) =>
    `„${file}“ wurde auch in einem anderen Tab geändert. Beide Versionen bleiben: Die andere ist jetzt eine ausgeschaltete Kopie.`,
  troubles: {
    full: {
      message: 'Deine letzten Änderungen sind nicht gespeichert: Der Browserspeicher ist voll.',
      detail:
        'Lade sie herunter oder lösche ein Paket, um Platz zu schaffen. Der zuletzt gespeicherte Stand ist sicher.',
    },
    blocked: {
      message: 'Deine Arbeit ist nicht gespeichert: Dieser Browser lässt das Studio nichts speichern.',
      detail: 'Lade sie herunter, bevor du gehst, oder erlaube dieser Website, Daten zu speichern.',
    },
    deleted: {
      message:
        'Deine Arbeit ist nicht gespeichert: Dieses Paket wurde in einem anderen Tab oder vom Browser gelöscht.',
      detail: 'In diesem Tab ist noch alles da.',
    },
  },
  download: 'Herunterladen',
  keepPack: 'Paket behalten',
  managePacks: 'Pakete…',
  packs: {
    title: 'Pakete',
    list: 'Pakete in diesem Browser',
    isOpen: 'Geöffnet',
    rename: (name) => `„${name}“ umbenennen`,
    delete: (name) => `„${name}“ löschen`,
    documents: (count) => counted(count, 'Dokument', 'Dokumente'),
    folder: 'Ordner auf der Festplatte',
    servedFolder: 'Der bereitgestellte Ordner',
    name: 'Paketname',
    newName: 'Name des neuen Pakets',
    create: 'Neues Paket',
    untitled: 'Unbenanntes Paket',
    save: 'Umbenennen',
    cancel: 'Abbrechen',
    confirm: (name) =>
      `„${name}“ samt Dokumenten, Plugins und Versionsverlauf löschen? Das lässt sich nicht rückgängig machen.`,
    confirmed: 'Paket löschen',
    lasting: 'Pakete bleiben in diesem Browser, bis du seine Daten für diese Website löschst.',
    fleeting:
      'Wird der Speicherplatz knapp, kann der Browser Pakete löschen. Lade herunter, was du behalten willst.',
    failed: 'Dieser Browser hat das Paket nicht gespeichert: Sein Speicher ist voll oder gesperrt.',
    unreadable: 'Dieser Browser lässt das Studio seine Pakete nicht lesen.',
    invalid: (line, message) => `Seine pack.json ist ungültig. Zeile ${line}: ${message}`,
    wouldLose: 'Das geöffnete Paket hat ungespeicherte Änderungen. Lade sie zuerst herunter.',
  },
  history: {
    title: 'Versionsverlauf',
    subject: 'Anzeigen',
    subjects: { document: 'Dokument', deleted: 'Gelöscht', pack: 'Paketeinstellungen' },
    versions: (name) => `Versionen von ${name}`,
    deletedDocuments: 'Gelöschte Dokumente',
    deletedAt: (time) => `Gelöscht: ${time}`,
    then: 'Diese Version',
    now: 'Jetzt',
    first: 'Die älteste erhaltene',
    isSame: 'Diese Version entspricht deinem jetzigen Stand.',
    layoutOnly: 'Formatierung oder Kommentare',
    broken: 'Unfertiges JSON',
    changed: (parts) => `Geändert: ${parts.join(', ')}`,
    added: (part, count) => `${part} (${count} hinzugefügt)`,
    removed: (part, count) => `${part} (${count} entfernt)`,
    restore: 'Wiederherstellen',
    recover: 'Zurückholen',
    forget: 'Endgültig löschen',
    forgetSure: 'Wirklich endgültig löschen',
    undo: 'Rückgängig',
    restoreHelp: 'Das Wiederherstellen lässt sich wie jede Änderung rückgängig machen.',
    recoverHelp: 'Es kommt mit seinen Versionen zurück.',
    restored: (time) => `Version wiederhergestellt: ${time}.`,
    recovered: (name) => `„${name}“ zurückgeholt.`,
    empty: {
      document: {
        title: 'Noch keine früheren Versionen',
        help: 'Während du dieses Dokument bearbeitest, sammeln sich hier Versionen.',
      },
      deleted: { title: 'Nichts wurde gelöscht', help: 'Gelöschte Dokumente kannst du hier zurückholen.' },
      pack: {
        title: 'Noch keine früheren Einstellungen',
        help: 'Wenn du die Paketeinstellungen änderst, sammeln sich hier Versionen.',
      },
    },
    unreadable: {
      title: 'Der Verlauf ist nicht lesbar',
      help: 'Dieser Browser lässt das Studio ihn nicht speichern.',
    },
  },
} satisfies Translation<'editor/storage'>;
