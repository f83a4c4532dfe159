import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

function duration(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes && `${minutes} min`, rest && `${rest} s`].filter(Boolean).join(' ');
}

const shade = (scheme: string): string => (scheme === 'dark' ? 'oscuro' : 'claro');

export default {
  title: 'Pistas',
  paused: 'El juego está en pausa',
  close: 'Volver al juego',
  headings: ['Qué hay en juego', 'Qué hace cada cosa', 'Qué probar'],
  opensAfter: ({ seconds, deaths }) =>
    `Se abre tras ${duration(seconds)} más de juego, o ${counted(deaths, 'muerte', 'muertes')} más.`,
  opensLater: 'Se abre más tarde.',
  ready: (rung, count) => `La pista ${rung} de ${count} está lista.`,
  readyLabel: 'Pistas: hay una nueva',
  follows: 'Esto depende de la ventana: vuelve a mirar cuando la hayas cambiado.',
  levers: {
    resize: {
      title: 'Cambiar el tamaño',
      hint: 'Todo mantiene su distancia a un lado de la ventana, así que mover un borde puede abrir o cerrar un hueco.',
    },
    drag: {
      title: 'Arrastrar',
      hint: 'Puedes mover un borde en plena partida. Lo que está anclado a él también se mueve, y puede llevarte o empujarte.',
    },
    scheme: {
      title: 'Claro y oscuro',
      hint: 'Puedes cambiar de uno a otro en cualquier momento, también en el aire.',
    },
    panes: {
      title: 'Dos ventanas',
      hint: 'Solo se cruza por donde las dos ventanas se tocan. La segunda se puede mover, y lleva consigo a quien esté de pie en ella.',
    },
    anywhere: {
      title: 'Cuartos de vuelta',
      hint: 'Al girar, un lado de la ventana pasa a ser el suelo. También funciona en el aire.',
    },
    standing: {
      title: 'Cuartos de vuelta',
      hint: 'Al girar, un lado de la ventana pasa a ser el suelo. Solo funciona si estás de pie.',
    },
  },
  basics: [
    { title: 'Correr', hint: 'El salto conserva tu velocidad, así que con carrerilla llegas más lejos.' },
    { title: 'Saltar', hint: 'Cuanto más mantengas el salto, más alto llegas.' },
  ],
  deadlyFloor: { title: 'Suelo mortal', hint: 'Caer al fondo de la ventana acaba con la partida.' },
  subjects: {
    start: 'La salida',
    step: 'Una plataforma',
    pickup: 'Algo que recoger',
    goal: 'La meta',
    gate: 'Algo',
  },
  faults: {
    absent: 'no aparece',
    outside: 'queda más allá del borde',
    far: 'queda lejos del apoyo más cercano',
    covered: 'queda debajo de otra cosa',
    shut: 'puede cerrar el paso',
  },
  amounts: ['', 'un poco ', '', 'mucho '],
  across: ['más estrecha', 'más ancha'],
  down: ['más baja', 'más alta'],
  resize: (changes) => `Haz la ventana ${list(changes)}.`,
  atThisSize: (what) => `${what} con este tamaño.`,
  onItsSide: 'Con la ventana de lado, los controles Ancho y Alto se intercambian.',
  scheme: (to) => `Cambia al modo ${shade(to)}.`,
  inTheScheme: (what, scheme) => `${what} en el modo ${shade(scheme)}.`,
  turns: { 1: 'la ventana a la izquierda', 2: 'la ventana media vuelta', 3: 'la ventana a la derecha' },
  turnNow: (how) => `Gira ${how}.`,
  turnLater: (how) => `Cuando se acabe el camino, gira ${how}.`,
  turnWhy: 'Algunas plataformas están puestas para otro suelo.',
  turnStanding: 'Tienes que estar de pie para girar.',
  drag: {
    action: 'Arrastra un borde en plena partida.',
    why: 'Ningún tamaño parece servir para todo el camino.',
  },
  alternate: {
    action: 'Alterna entre claro y oscuro mientras avanzas.',
    why: 'Cada uno tiene una parte del camino que le falta al otro.',
  },
  explore: { resize: 'Prueba un tamaño de ventana muy distinto.', scheme: 'Alterna entre claro y oscuro.' },
  exploreWhy: 'Algo de este nivel no está aquí ahora.',
  try: {
    panes:
      'Mueve la segunda ventana hasta que toque la primera, entra y vuelve a moverla para ver qué más hay ahí fuera.',
    resize: 'Quédate cerca de este tamaño y retoca un borde donde un salto o un paso quede justo.',
    drag: 'Arrastra un borde en plena partida y fíjate en qué se mueve con él.',
    scheme: 'Alterna entre claro y oscuro donde te atasques.',
    turn: 'Gira la ventana donde te atasques y mira qué se convierte en suelo.',
  },
  tryWhy: 'No parece faltar nada con la ventana tal como está.',
  collect: {
    action: 'Busca lo que queda por recoger.',
    why: 'La meta sigue cerrada hasta que lo tengas todo.',
  },
  technique: {
    action: 'Toma carrerilla, salta desde el mismo borde y mantén el salto para llegar a lo más alto.',
    why: 'Si fallas, mantén Rebobinar para repetir solo ese salto.',
  },
} satisfies Translation<'player/hints'>;
