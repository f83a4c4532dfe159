import type { Translation } from '../../translation';

export default {
  next: 'Siguiente nivel',
  noSuchLevel: 'Esta dirección no corresponde a ningún nivel',
} satisfies Translation<'player/endless'>;
