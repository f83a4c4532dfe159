import type { Translation } from '../../translation';

export default {
  groups: {
    easy: 'Fácil',
    medium: 'Medio',
    hard: 'Difícil',
    impossible: 'Imposible',
    level: 'Niveles',
    board: 'Tableros',
  },
  board: 'Tablero',
  start: 'Jugar',
  resume: 'Continuar',
  next: 'Siguiente',
  toList: 'Volver a la lista',
  done: 'Superado',
  best: (time) => `Mejor tiempo: ${time}`,
  progress: (done, total) => `Superados: ${done} de ${total}`,
  allDone: 'Todo superado. ¡Bien jugado!',
  notFound: (address) => `No hay ningún «${address}» en este paquete.`,
  notKept: 'Este navegador no guarda nada para este archivo, así que tu progreso se perderá al cerrarlo.',
  forget: 'Borrar mi progreso',
  undo: 'Recuperar mi progreso',
  licence: (terms) => `Licencia: ${terms}.`,
  madeWith: 'Hecho con Playproof. Para editarlo, suelta este archivo en el estudio.',
} satisfies Translation<'player/pack'>;
