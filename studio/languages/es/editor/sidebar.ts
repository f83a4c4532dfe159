import type { Translation } from '../../translation';
import { counted, list, plural } from '../grammar';

export default {
  commands: {
    newFromTemplate: 'Nuevo desde plantilla…',
    rename: 'Renombrar…',
    moveUp: 'Subir en el paquete',
    moveDown: 'Bajar en el paquete',
    packSettings: 'Ajustes del paquete…',
    publish: 'Publicar…',
    downloadPack: 'Descargar el paquete en zip',
    openPack: 'Abrir un paquete zip…',
  },
  keys: { rename: 'Renombrar el documento de la lista', delete: 'Eliminar el documento de la lista' },
  packMenu: (name) => `${name}: ajustes y zip`,
  search: 'Buscar documentos',
  searchHint: 'Nombre, mecánica…',
  clearSearch: 'Borrar la búsqueda',
  results: 'Resultados de la búsqueda',
  found: (count) => `${counted(count, 'documento coincide', 'documentos coinciden')}.`,
  nothingMatches: (typed) => `Sin resultados para «${typed}»`,
  searchHelp:
    'Prueba con un nombre, un id, una mecánica como «hielo», una dificultad como «fácil», o «rechazado».',
  shipped: {
    level: 'Niveles de ejemplo',
    board: 'Tableros de ejemplo',
    theme: 'Temas integrados',
    skin: 'Aspectos integrados',
  },
  drag: (name) => `Mover ${name}`,
  tally: {
    label: 'Veredictos de este paquete',
    accepted: (count) => counted(count, 'aceptado', 'aceptados'),
    rejected: (count) => counted(count, 'rechazado', 'rechazados'),
    undecided: (count) => `${count} sin decidir`,
    pending: (count) => `${count} por comprobar`,
  },
  emptyPack: 'Tu paquete está vacío. Suelta aquí archivos o un zip.',
  emptyList: {
    level: 'Este paquete aún no tiene niveles.',
    board: 'Este paquete aún no tiene tableros.',
    theme: 'Este paquete aún no tiene temas.',
    skin: 'Este paquete aún no tiene aspectos.',
  },
  dropHelp: 'También vale una carpeta, un zip o un archivo HTML jugable.',
  startFromTemplate: 'Usar una plantilla',
  more: (count) => `${counted(count, 'documento más', 'documentos más')}. Escribe para acotar la lista.`,
  stillNamed: (names, count) =>
    count > names.length
      ? `${count} documentos aún lo citan, como «${names[0]}».`
      : `${list(names.map((name) => `«${name}»`))} aún lo ${plural(count, 'cita', 'citan')}.`,
} satisfies Translation<'editor/sidebar'>;
