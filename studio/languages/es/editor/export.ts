import type { Translation } from '../../translation';

export default {
  title: (name) => `Exportar «${name}»`,
  format: 'Formato',
  fromPlugin: (name) => `Del plugin «${name}»`,
  loading: 'Cargando los formatos…',
  notListed: 'No se pudieron cargar los formatos integrados. Comprueba que el estudio sigue en marcha.',
  none: 'Ningún formato admite este tipo de documento. Un plugin puede añadir uno.',
  window: {
    label: 'Tamaño de la ventana',
    help: 'Los bloques quedan fijos donde están en una ventana de este tamaño.',
    w: 'Ancho',
    h: 'Alto',
    reset: 'Volver al tamaño del nivel',
    range: (least, most) => `Usa números enteros, de ${least} a ${most}.`,
  },
  sketch: (size) => `Los bloques del nivel a ${size}`,
  working: 'Exportando…',
  files: 'Archivos',
  zipped: (count) => `${count} archivos, en un zip`,
  notes: 'Lo que este formato no conserva',
  failed: 'La exportación falló y no se creó ningún archivo.',
  again: 'Reintentar',
  download: 'Descargar',
  downloaded: (name) => `Se descargó ${name}`,
  stop: 'Detener',
  close: 'Cerrar',
  share: {
    label: 'Para otras herramientas',
    help: 'Tiled, LDtk, modelos 3D, texturas y los formatos de tus plugins.',
    action: 'Exportar…',
  },
} satisfies Translation<'editor/export'>;
