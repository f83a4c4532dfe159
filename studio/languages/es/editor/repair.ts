import type { Translation } from '../../translation';
import { plural } from '../grammar';

export default {
  group: 'Reparaciones',
  looking: 'Buscando reparaciones…',
  none: 'No se ha encontrado ninguna reparación',
  found: (count) => plural(count, 'Una reparación demostrada', `${count} reparaciones demostradas`),
  stillProving: 'la búsqueda continúa',
  witness: {
    title: 'Ganado en una partida anterior',
    why: 'Una nueva búsqueda no ha encontrado solución, así que check no aceptaría este nivel.',
    dismiss: 'Ahora no',
    store: 'Guardar la partida en el nivel',
  },
} satisfies Translation<'editor/repair'>;
