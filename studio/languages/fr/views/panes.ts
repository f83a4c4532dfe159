import type { Translation } from '../../translation';

export default {
  drag: 'Faites glisser pour déplacer la seconde fenêtre',
  moveKeys: 'déplacer la seconde fenêtre, ou la faire glisser',
  open: 'Ouvrir une vraie fenêtre',
  close: 'Revenir à une seule page',
  title: 'Seconde fenêtre',
  opened: 'Faites glisser la nouvelle fenêtre par sa barre de titre. Les touches marchent dans les deux.',
  blocked: 'Le navigateur a bloqué la seconde fenêtre : son volet reste sur cette page.',
  closed: 'La seconde fenêtre a été fermée : son volet est de retour sur cette page.',
} satisfies Translation<'views/panes'>;
