import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

const DEEDS = {
  pane: 'moviendo el segundo panel',
  resize: 'redimensionando la ventana',
  scheme: 'cambiando de modo',
  turn: 'girando la ventana',
};

export default {
  bar: 'Veredicto',
  problems: {
    title: 'Problemas',
    none: 'Sin problemas',
    empty: 'Sin problemas.',
    counts: (errors, warnings) =>
      `Problemas: ${counted(errors, 'error', 'errores')}, ${counted(warnings, 'advertencia', 'advertencias')}`,
    more: (count) => `Y ${count} más.`,
    error: 'error',
    warning: 'advertencia',
  },
  scrubber: {
    winning: {
      watch: 'Ver la partida ganadora',
      pause: 'Pausar la partida ganadora',
      time: 'Momento de la partida ganadora',
    },
    closest: {
      watch: 'Ver el mejor intento',
      pause: 'Pausar el mejor intento',
      time: 'Momento del mejor intento',
    },
    named: {
      watch: (name) => `Ver la ${name}`,
      pause: (name) => `Pausar la ${name}`,
      time: (name) => `Momento de la ${name}`,
    },
  },
  facts: {
    run: (time) => `partida de ${time}`,
    byAuthor: 'jugada a mano',
    stored: 'guardada',
    storedFails: 'la solución guardada falla',
    window: (size) => `a ${size}`,
    light: 'modo claro',
    dark: 'modo oscuro',
    getsThrough: 'aunque una partida lo supera',
    failsAtStep: (step) => `falla en la plataforma ${step}`,
    failsAtStart: 'falla en la salida',
    failsAtGoal: 'falla en la meta',
    failsAtExtra: (name) => `falla en «${name}»`,
    line: (line) => `línea ${line}`,
  },
  pending: 'El solucionador está jugando el nivel.',
  solved: 'El solucionador ha llegado a la meta.',
  solvedWith: (levers) => `El solucionador ha ganado ${list(levers.map((lever) => DEEDS[lever]))}.`,
  byAuthor: 'La partida del autor, guardada en el nivel, se ha reproducido y gana.',
  stored: 'La solución guardada en el nivel se ha reproducido y gana.',
  storedFails: 'La solución guardada ya no gana, pero el solucionador ha encontrado otra.',
  failed: (reason) => `La comprobación ha fallado: ${reason}`,
} satisfies Translation<'editor/verdict'>;
