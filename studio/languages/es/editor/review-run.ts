import type { Translation } from '../../translation';
import { number } from '../grammar';

export default {
  name: 'partida de prueba',
  outcomes: {
    won: (time) => `Victoria en ${time}`,
    'dead-fall': (time) => `Caída tras ${time}`,
    'dead-spike': (time) => `Choque con un peligro tras ${time}`,
    'dead-crush': (time) => `Aplastamiento tras ${time}`,
    playing: (time) => `Detenida tras ${time}`,
  },
  seconds: (seconds) => `${number(seconds, 2)} s`,
  heading: (level, outcome) => `Una partida de prueba en «${level}». ${outcome}.`,
  standings: {
    same: 'Tu nivel está tal como se probó.',
    changed: 'Tu nivel ha cambiado, así que la partida se reproduce en la versión que se probó.',
    absent: 'Este paquete no contiene el nivel.',
  },
  added: 'Este paquete no contenía el nivel, así que se ha añadido la versión que se probó.',
  onDesk: 'Verla en la mesa',
  watchAgain: 'Ver de nuevo',
  failed: 'No se puede reproducir la partida de prueba.',
  noStage: 'El nivel no se ha abierto en el escenario. Corrige sus errores y vuelve a abrir el enlace.',
  badRun: {
    cause: (why) => `La partida de este enlace no es válida: ${why}`,
    fix: 'Pide a quien la jugó que la envíe de nuevo.',
  },
} satisfies Translation<'editor/review/run'>;
