import type { Translation } from '../../translation';

export default {
  shortcuts: 'Atajos de teclado',
  takeTour: 'Hacer la visita guiada',
  sections: {
    anywhere: 'En cualquier lugar',
    stage: 'En el escenario',
    tools: 'Herramientas',
    view: 'Navegación',
    lists: 'En las listas',
    playing: 'Al jugar',
    json: 'En el JSON',
  },
  keys: { space: 'Espacio', escape: 'Esc' },
  does: {
    nextPanel: 'Ir al panel siguiente',
    run: 'Correr',
    jump: 'Saltar',
    rewind: 'Rebobinar (mantener)',
    retry: 'Reintentar',
    scheme: 'Alternar claro y oscuro',
    turn: 'Girar la ventana',
    resize: 'Redimensionar la ventana',
    stop: 'Detener',
    complete: 'Autocompletar',
    nextProblem: 'Ir al problema siguiente',
    find: 'Buscar',
    leave: 'Permitir salir del editor con Tab',
  },
  tour: {
    title: 'Visita guiada',
    welcome: '¿Primera vez en Playproof?',
    offer: 'Descubre dónde está cada cosa. Es un minuto.',
    skip: 'Omitir',
    back: 'Atrás',
    next: 'Siguiente',
    done: 'Empezar a crear',
    progress: (stop, stops) => `${stop} de ${stops}`,
    stops: {
      stage: {
        title: 'Construye en el escenario',
        text: 'Arrastra una plataforma para moverla y haz doble clic para añadir otra. Saca hielo, pinchos y orbes de la paleta.',
      },
      verdict: {
        title: 'Cada cambio se demuestra',
        text: 'Un solucionador juega el nivel mientras editas. Si no logra terminarlo, te dice por qué y propone reparaciones ya demostradas.',
      },
      inspector: {
        title: 'Afina aquí',
        text: 'Todo lo que seleccionas tiene su formulario. Arrastra una etiqueta para ajustar su número. Y si lo prefieres, ahí está el JSON.',
      },
      documents: {
        title: 'Tu paquete',
        text: 'Niveles, tableros, temas y aspectos, cada uno con su veredicto. Todo se guarda sobre la marcha.',
      },
      play: {
        title: 'Juega y comparte',
        text: 'El enlace lleva todo el nivel, así que a tus amigos les basta un navegador.',
      },
    },
  },
} satisfies Translation<'editor/help'>;
