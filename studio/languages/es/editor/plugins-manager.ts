import type { Translation } from '../../translation';
import { counted, list, number } from '../grammar';

const PART_NOUNS = {
  mechanics: 'mecánica',
  layers: 'tipo de capa',
  rulesets: 'reglamento',
  audits: 'auditoría',
  exporters: 'exportador',
};
const PART_PLURALS = {
  mechanics: 'mecánicas',
  layers: 'tipos de capa',
  rulesets: 'reglamentos',
  audits: 'auditorías',
  exporters: 'exportadores',
};

type Sort = keyof typeof PART_NOUNS;

const contents = (info: Record<Sort, readonly unknown[]>): string =>
  list(
    (Object.keys(PART_NOUNS) as Sort[]).flatMap((sort) =>
      info[sort].length ? counted(info[sort].length, PART_NOUNS[sort], PART_PLURALS[sort]) : [],
    ),
  );

export default {
  partNouns: PART_NOUNS,
  title: 'Plugins',
  empty: 'Aún no hay plugins',
  emptyHelp:
    'Un plugin añade mecánicas, tipos de capa o reglamentos. Suelta aquí un archivo .ts o .js, o escribe el tuyo.',
  add: 'Añadir un archivo…',
  create: 'Nuevo plugin',
  templates: {
    mechanic: ['Mecánica', 'Algo que hace un bloque de un nivel'],
    layer: ['Tipo de capa', 'Un patrón para temas y aspectos'],
    ruleset: ['Reglamento', 'Un juego para tableros'],
  },
  sandboxed: 'Los plugins se ejecutan en un entorno aislado: sin red ni almacenamiento.',
  contents: (info) => contents(info) || 'nada todavía',
  loading: 'cargando…',
  off: 'desactivado',
  failed: 'no se carga',
  lastGood: 'Hasta que recargues, se sigue usando la última versión que se cargó.',
  mend: 'Edítalo aquí para corregirlo, o añade otra versión del archivo.',
  use: (name) => `Usar ${name}`,
  edit: (name) => `Editar ${name}`,
  more: (name) => `Acciones de ${name}`,
  parts: (name) => `Lo que registra ${name}`,
  showAll: (count) => `Mostrar todo (${count})`,
  download: 'Descargar',
  remove: 'Quitar',
  removed: (file) => `Se ha quitado «${file}».`,
  undo: 'Deshacer',
  publish: 'Indicar dónde está publicado…',
  address: 'Publicado en',
  addressHelp:
    'Sube allí este mismo archivo. Los enlaces llevarán la dirección y el hash, y tus amigos podrán descargarlo.',
  badAddress: 'Escribe la dirección completa, empezando por https://',
  hash: (hash) => `SHA-256 ${hash}`,
  stale: 'El código ha cambiado, así que los enlaces ya no llevan esta dirección.',
  republished: 'He publicado esta versión',
  added: (name) => `Se ha añadido el plugin «${name}».`,
  gives: (info) => (contents(info) ? `Tiene ${contents(info)}.` : 'Aún no tiene nada.'),
  updated: (file) => `Se ha sustituido «${file}» por esta versión.`,
  held: (file) => `«${file}» ya está en el paquete.`,
  tooLarge: (megabytes) => `Un plugin es un solo archivo de ${number(megabytes)} MB como máximo.`,
  notText: 'No es texto. Guárdalo con la codificación UTF-8.',
  converted: (file) => `«${file}» no estaba en UTF-8 y se ha convertido.`,
  convertedHelp: 'Para publicarlo, usa el archivo que descarga el gestor de plugins.',
} satisfies Translation<'editor/plugins/manager'>;
