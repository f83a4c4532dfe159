import type { Translation } from '../../translation';
import { number } from '../grammar';

export default {
  seconds: (seconds) => `${number(seconds, 1)} s`,
  commands: {
    playFromStep: 'Jouer depuis cette plateforme',
    keepRun: 'Garder cette course comme preuve',
    removeRun: 'Retirer la solution enregistrée',
    growLevel: 'Agrandir le niveau pour tout contenir',
  },
  play: {
    retry: 'Recommencer',
    rewind: 'Rembobiner',
    scheme: 'Mode',
    turnLeft: 'Tourner à gauche',
    turnRight: 'Tourner à droite',
    mute: 'Couper le son',
    unmute: 'Activer le son',
    rates: (fps, ups) => `${fps} FPS · ${ups} UPS`,
    ratesHelp: 'Images affichées et mises à jour du moteur, par seconde',
  },
  outcome: {
    'dead-crush': 'Écrasé',
    'dead-fall': 'Chute fatale',
    'dead-spike': 'Embroché',
    rewinding: 'Rembobinage',
    won: (time) => `Gagné en ${time}`,
    holdToRewind: 'Maintenir pour rembobiner',
    playAgain: 'Rejouer',
    tryAgain: 'Réessayer',
  },
  stage: {
    goToLine: (line) => `Aller à la ligne ${line}`,
    stale: 'Dernière version valide affichée',
    empty: 'Votre niveau apparaîtra ici',
  },
  keep: {
    kept: 'Cette course est désormais la preuve du niveau.',
    replaces: 'Elle remplace la solution enregistrée.',
    refused: 'Aucune course ne peut prouver ce niveau tant qu’il contient des erreurs.',
    broken: 'Corrigez le texte du niveau pour garder cette course.',
    flaws: {
      'from-step': 'Seule une course depuis le départ peut servir de preuve.',
      edited: 'Le niveau a changé pendant cette course. Rejouez-le pour garder une preuve.',
      resized:
        'Impossible de garder cette course : la fenêtre a été redimensionnée en route, ce qui exige le levier « drag ».',
      'too-long': 'Cette course est trop longue pour être gardée.',
    },
  },
  brokenRun: {
    yours: 'Votre solution enregistrée ne gagne plus',
    other: 'La solution enregistrée ne gagne plus',
    why: 'Le niveau a changé depuis. Annulez, gagnez à nouveau, ou retirez-la.',
    remove: 'La retirer',
  },
  grow: {
    outside: (step) => `La plateforme ${step} dépasse du bord`,
    willScroll: (size) => `Le niveau peut passer à ${size}, et défiler.`,
    larger: (size) => `Le niveau peut passer à ${size}.`,
    largerWindow: (size) => `Sa fenêtre de référence peut passer à ${size}.`,
    accept: 'Agrandir le niveau',
    cannot: {
      window: (size) =>
        `Un niveau redimensionnable ne peut pas défiler, et aucune fenêtre ne dépasse ${size}. Déplacez la plateforme, ou retirez le levier.`,
      world: (size) => `Aucun niveau ne dépasse ${size}. Déplacez la plateforme, ou faites demi-tour.`,
      floor: () => 'Elle est sous le sol de départ. Remontez-la, ou surélevez le départ.',
    },
  },
  dismiss: 'Pas maintenant',
} satisfies Translation<'editor/runs'>;
