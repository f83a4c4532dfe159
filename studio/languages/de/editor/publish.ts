import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

export default {
  title: (name) => `„${name}“ veröffentlichen`,
  checking: 'Jedes Dokument wird geprüft…',
  preparing: 'Die Themes werden gemalt und der Player gebaut…',
  failed: 'Das Paket ließ sich nicht vorbereiten, daher wurde nichts erstellt.',
  notFetched: (path) => `${path} ließ sich nicht laden. Prüfe, ob das Studio noch bereitgestellt wird.`,
  again: 'Erneut versuchen',
  empty: {
    title: 'Dieses Paket hat noch kein Level und kein Brett',
    help: 'Die Beispiele gehören nicht dazu, auch bearbeitet nicht. Kopiere eines hinein oder beginne ein eigenes.',
    copy: (name) => `„${name}“ ins Paket kopieren`,
  },
  blocked: (count) => `${counted(count, 'Punkt ist', 'Punkte sind')} vor dem Veröffentlichen zu beheben`,
  onlyAccepted: 'Jedes Dokument muss angenommen sein, und jedes Level muss das Audit „slow“ bestehen.',
  blockers: 'Was das Paket aufhält',
  more: (count) => `Und ${counted(count, 'weiteres Problem', 'weitere Probleme')}.`,
  unnamed: 'Ein Dokument ohne Namen',
  open: 'Öffnen',
  packSettings: 'Paketeinstellungen',
  managePlugins: 'Plugins verwalten',
  plugin: (name) => `Das Plugin „${name}“`,
  pluginStates: {
    missing: 'Das Paket braucht es, aber es ist hier nicht geladen.',
    off: 'Das Paket braucht es, aber es ist ausgeschaltet.',
    broken: 'Es lädt nicht. Repariere oder entferne es.',
  },
  repeatedId: {
    cause: (id, owner) => `Die ID ${id} kommt doppelt vor: „${owner}“ hat sie auch.`,
    fix: 'Gib jedem Dokument seine eigene.',
  },
  notThere: {
    cause: (path) => `${path} steht in der Liste, aber die Datei gibt es nicht.`,
    fix: 'Korrigiere den Pfad oder entferne ihn.',
  },
  requiredAudit: (fix, audit) => `${fix} Das Veröffentlichen verlangt das Audit ${audit}.`,
  ready: (levels, boards) =>
    `${list([...(levels ? [counted(levels, 'Level', 'Level')] : []), ...(boards ? [counted(boards, 'Brett', 'Bretter')] : [])])} angenommen`,
  preview: {
    title: 'Das Paket, wie man es beim Spielen sieht',
    screen: 'Bildschirm',
    desktop: 'Desktop',
    phone: 'Handy',
  },
  file: {
    title: 'Eine Datei',
    help: 'Die Seite aus der Vorschau. Sie läuft offline und öffnet sich zum Bearbeiten, wenn du sie auf ein Studio ziehst.',
    action: 'HTML-Datei herunterladen',
  },
  site: {
    title: 'Website',
    help: 'Ein Katalog und eine Seite pro Level, in vier Sprachen. Entpacke sie bei einem statischen Hoster.',
    address: 'Wo sie liegen wird',
    addressHelp: 'Optional. Sitemap und Linkvorschauen brauchen die Adresse.',
    invalid: 'Das ist keine Webadresse.',
    action: 'Website als Zip herunterladen',
    building: 'Die Website wird gebaut…',
    failed: 'Die Website ließ sich nicht bauen, daher wurde nichts heruntergeladen.',
  },
} satisfies Translation<'editor/publish'>;
