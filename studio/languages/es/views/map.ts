import type { Translation } from '../../translation';

export default {
  map: 'Mapa. Las flechas lo desplazan, + y − cambian el zoom, y 0 lo muestra entero.',
  controls: 'Mapa',
  nearer: 'Acercar (+)',
  further: 'Alejar (−)',
  fit: 'Ver todo el mapa (0)',
  find: 'Volver a tu ficha',
} satisfies Translation<'views/map'>;
