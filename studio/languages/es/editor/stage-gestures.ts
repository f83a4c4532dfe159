import type { Translation } from '../../translation';

export default {
  start: 'Salida',
  goal: 'Meta',
  solid: 'Sólido',
  step: (index) => `Plataforma ${index}`,
  catchIsFixed: 'La recepción va junto a su pivote: mueve el pivote y lo seguirá.',
  startIsKept: 'Todo nivel necesita su salida.',
  goalIsKept: 'Todo nivel necesita una meta. Puedes arrastrarla a otro sitio.',
  pivotIsKept: 'El tramo siguiente gira sobre este pivote, así que debe quedarse.',
  turnKeepsItsOrder: 'Un pivote y su recepción forman un cuarto de vuelta, así que no cambian de orden.',
  noPlaceInTurn: 'No puede haber plataformas entre un pivote y su recepción.',
} satisfies Translation<'editor/stage/gestures'>;
