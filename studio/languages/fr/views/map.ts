import type { Translation } from '../../translation';

export default {
  map: 'Carte. Les flèches la déplacent, + et − zooment, et 0 l’affiche en entier.',
  controls: 'Carte',
  nearer: 'Zoom avant (+)',
  further: 'Zoom arrière (−)',
  fit: 'Afficher toute la carte (0)',
  find: 'Revenir à votre pion',
} satisfies Translation<'views/map'>;
