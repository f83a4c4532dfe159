import type { Translation } from '../../translation';

export default {
  play: 'Jouer',
  resume: 'Reprendre',
  unopened: 'Ce jeu ne s’ouvre pas',
  notAnAddress: 'Son « src » n’est ni un lien de jeu ni l’adresse d’un fichier.',
  unreachable: (file) => `« ${file} » n’a pas pu être téléchargé.`,
  refused: (file, status) => `Le serveur a répondu ${status} pour « ${file} ».`,
  notJson: (file) => `« ${file} » est une page web, et non un fichier JSON.`,
  notData: 'Son « document » n’est pas fait de simples données JSON.',
  at: (file, line, cause) => `${file}, ligne ${line} : ${cause}`,
  checkAddress: 'Vérifiez l’adresse. Un fichier d’un autre site doit être servi avec CORS.',
  giveData: 'Donnez-lui un niveau ou un plateau, tel que JSON.parse le rend.',
} satisfies Translation<'player/element'>;
