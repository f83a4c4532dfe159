import type { Translation } from '../../translation';

export default {
  shortcuts: 'Raccourcis clavier',
  takeTour: 'Visite guidée',
  sections: {
    anywhere: 'Partout',
    stage: 'Sur la scène',
    tools: 'Outils',
    view: 'Navigation',
    lists: 'Dans les listes',
    playing: 'En jeu',
    json: 'Dans le JSON',
  },
  keys: { space: 'Espace', escape: 'Échap' },
  does: {
    nextPanel: 'Aller au panneau suivant',
    run: 'Courir',
    jump: 'Sauter',
    rewind: 'Rembobiner (maintenir)',
    retry: 'Recommencer',
    scheme: 'Basculer entre clair et sombre',
    turn: 'Tourner la fenêtre',
    resize: 'Redimensionner la fenêtre',
    stop: 'Arrêter',
    complete: 'Compléter',
    nextProblem: 'Aller au problème suivant',
    find: 'Rechercher',
    leave: 'Laisser Tab quitter l’éditeur',
  },
  tour: {
    title: 'Visite guidée',
    welcome: 'Vous découvrez Playproof ?',
    offer: 'Faites le tour du studio en une minute.',
    skip: 'Passer',
    back: 'Retour',
    next: 'Suivant',
    done: 'Commencer',
    progress: (stop, stops) => `${stop} sur ${stops}`,
    stops: {
      stage: {
        title: 'Construisez sur la scène',
        text: 'Faites glisser une plateforme pour la déplacer, double-cliquez pour en ajouter une. Prenez glace, pics et orbes dans la palette.',
      },
      verdict: {
        title: 'Chaque modification est prouvée',
        text: 'Un solveur joue le niveau pendant que vous le modifiez. S’il échoue, il dit pourquoi et propose des réparations prouvées.',
      },
      inspector: {
        title: 'Peaufinez ici',
        text: 'Chaque sélection a son formulaire. Faites glisser un libellé pour régler sa valeur. Le JSON reste à portée de main.',
      },
      documents: {
        title: 'Votre pack',
        text: 'Niveaux, plateaux, thèmes et habillages, chacun avec son verdict. Tout est enregistré au fur et à mesure.',
      },
      play: {
        title: 'Jouez, puis partagez',
        text: 'Un lien contient tout le niveau : un navigateur suffit à vos amis.',
      },
    },
  },
} satisfies Translation<'editor/help'>;
