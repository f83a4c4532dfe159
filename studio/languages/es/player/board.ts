import type { Translation } from '../../translation';

export default {
  unplayable: 'Este tablero no se puede jugar aquí',
  invalid: (pointer) => `No es un tablero válido${pointer && `: el fallo está en ${pointer}`}.`,
  undressed: (cause) => `El tablero se muestra sin su tema. ${cause}`,
} satisfies Translation<'player/board'>;
