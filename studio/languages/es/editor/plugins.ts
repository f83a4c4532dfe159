import type { Translation } from '../../translation';

export default {
  lacks: {
    absent: (name) => `Necesita el plugin «${name}»`,
    off: (name) => `El plugin «${name}» está desactivado`,
    broken: (name) => `El plugin «${name}» no se carga`,
    loading: (name) => `Cargando el plugin «${name}»…`,
    other: (name, part) => `El plugin «${name}» no tiene «${part}»`,
  },
  remedies: { absent: 'Añadirlo…', off: 'Activar', broken: 'Ver por qué', other: 'Ver qué tiene' },
  worn: 'Solo lo usa su tema o su aspecto. Se puede jugar igualmente.',
  kept: 'Lo escrito para él se conserva tal cual.',
} satisfies Translation<'editor/plugins'>;
