import type { Translation } from '../../translation';

export default {
  play: 'Spielen',
  resume: 'Weiter',
  unopened: 'Dieses Spiel lässt sich nicht öffnen',
  notAnAddress: 'Sein „src“ ist weder ein Spiellink noch die Adresse einer Datei.',
  unreachable: (file) => `„${file}“ konnte nicht geladen werden.`,
  refused: (file, status) => `Der Server hat für „${file}“ mit ${status} geantwortet.`,
  notJson: (file) => `„${file}“ ist eine Webseite und keine JSON-Datei.`,
  notData: 'Sein „document“ besteht nicht aus reinen JSON-Daten.',
  at: (file, line, cause) => `${file}, Zeile ${line}: ${cause}`,
  checkAddress: 'Prüfe die Adresse. Eine Datei von einer anderen Website muss mit CORS ausgeliefert werden.',
  giveData: 'Gib ihm ein Level oder ein Brett, wie JSON.parse es liefert.',
} satisfies Translation<'player/element'>;
