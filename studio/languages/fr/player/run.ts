import type { Translation } from '../../translation';

export default {
  title: 'Envoyer ma course',
  help: 'Envoyez ce lien à l’auteur du niveau. Il rejoue votre course dans son studio, geste pour geste. Il contient la course et le niveau, et rien sur vous.',
  link: 'Lien vers votre course',
  copy: 'Copier le lien',
  copied: 'Copié',
  copyByHand: 'Le lien est sélectionné. Il ne reste qu’à le copier.',
  share: 'Partager…',
  close: 'Fermer',
  flaws: {
    resized:
      'La fenêtre a changé de taille pendant cette course, qui ne peut donc pas être rejouée. Rejouez sans changer de taille.',
    'from-step': 'Cette course n’a pas commencé au départ, elle ne peut donc pas être rejouée.',
    edited: 'Le niveau a changé pendant cette course, qui ne peut donc pas être rejouée.',
    'too-long': 'Cette course est trop longue pour être envoyée. Rejouez depuis le départ.',
  },
  tooLarge: 'Ce niveau et sa course sont trop volumineux pour un lien.',
  lost: 'La course n’a pas été enregistrée. Rejouez depuis le départ.',
} satisfies Translation<'player/run'>;
