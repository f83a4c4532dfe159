import type { Translation } from '../../translation';
import { number } from '../grammar';

export default {
  name: 'course du testeur',
  outcomes: {
    won: (time) => `Victoire en ${time}`,
    'dead-fall': (time) => `Chute après ${time}`,
    'dead-spike': (time) => `Danger touché après ${time}`,
    'dead-crush': (time) => `Écrasé après ${time}`,
    playing: (time) => `Arrêt après ${time}`,
  },
  seconds: (seconds) => `${number(seconds, 2)} s`,
  heading: (level, outcome) => `Course d’un testeur sur « ${level} ». ${outcome}.`,
  standings: {
    same: 'Votre niveau est tel que le testeur l’a joué.',
    changed: 'Votre niveau a changé depuis : la course est rejouée sur la version du testeur.',
    absent: 'Ce pack ne contient pas le niveau.',
  },
  added: 'Ce pack ne contenait pas le niveau : la version du testeur a été ajoutée.',
  onDesk: 'Voir sur le bureau',
  watchAgain: 'Revoir',
  failed: 'Impossible de rejouer la course du testeur.',
  noStage: 'Le niveau ne s’est pas ouvert sur la scène. Corrigez ses erreurs, puis rouvrez le lien.',
  badRun: {
    cause: (why) => `La course de ce lien n’est pas valide : ${why}`,
    fix: 'Demandez au testeur de la renvoyer.',
  },
} satisfies Translation<'editor/review/run'>;
