import type { Translation } from '../../translation';
import { number } from '../grammar';

export default {
  seconds: (seconds) => `${number(seconds, 1)} s`,
  commands: {
    playFromStep: 'Jugar desde esta plataforma',
    keepRun: 'Guardar esta partida como prueba',
    removeRun: 'Quitar la solución guardada',
    growLevel: 'Ampliar el nivel para que quepa todo',
  },
  play: {
    retry: 'Reintentar',
    rewind: 'Rebobinar',
    scheme: 'Modo',
    turnLeft: 'Girar a la izquierda',
    turnRight: 'Girar a la derecha',
    mute: 'Silenciar',
    unmute: 'Activar sonido',
    rates: (fps, ups) => `${fps} FPS · ${ups} UPS`,
    ratesHelp: 'Fotogramas y actualizaciones del motor por segundo',
  },
  outcome: {
    'dead-crush': 'Aplastado',
    'dead-fall': 'Te has caído',
    'dead-spike': 'Te has pinchado',
    rewinding: 'Rebobinando',
    won: (time) => `Has ganado en ${time}`,
    holdToRewind: 'Mantén para rebobinar',
    playAgain: 'Jugar de nuevo',
    tryAgain: 'Reintentar',
  },
  stage: {
    goToLine: (line) => `Ir a la línea ${line}`,
    stale: 'Se muestra la última versión válida',
    empty: 'Tu nivel aparecerá aquí',
  },
  keep: {
    kept: 'Esta partida es ahora la prueba del nivel.',
    replaces: 'Sustituye a la solución guardada.',
    refused: 'Una partida no puede demostrar este nivel hasta que corrijas sus errores.',
    broken: 'Corrige el texto del nivel para guardar esta partida.',
    flaws: {
      'from-step': 'Solo una partida desde la salida sirve como prueba.',
      edited: 'El nivel ha cambiado durante esta partida. Juega de nuevo para guardar una prueba.',
      resized:
        'Esta partida no se puede guardar: la ventana cambió de tamaño por el camino, y una prueba solo puede hacerlo con la palanca «Arrastre».',
      'too-long': 'Esta partida es demasiado larga para guardarla.',
    },
  },
  brokenRun: {
    yours: 'Tu solución guardada ya no gana',
    other: 'La solución guardada ya no gana',
    why: 'El nivel ha cambiado. Deshaz el cambio, vuelve a ganar o quita la solución.',
    remove: 'Quitarla',
  },
  grow: {
    outside: (step) => `La plataforma ${step} se sale del borde`,
    willScroll: (size) => `El nivel puede ampliarse a ${size}, con desplazamiento.`,
    larger: (size) => `El nivel puede ampliarse a ${size}.`,
    largerWindow: (size) => `Su ventana de referencia puede ampliarse a ${size}.`,
    accept: 'Ampliar el nivel',
    cannot: {
      window: (size) =>
        `Un nivel con palanca de tamaño no se desplaza, y ninguna ventana supera ${size}. Mueve la plataforma o quita la palanca.`,
      world: (size) => `Ningún nivel supera ${size}. Mueve la plataforma o da media vuelta.`,
      floor: () => 'Está bajo el suelo donde empieza el jugador. Súbela, o eleva la salida.',
    },
  },
  dismiss: 'Ahora no',
} satisfies Translation<'editor/runs'>;
