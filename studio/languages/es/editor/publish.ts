import type { Translation } from '../../translation';
import { counted, list } from '../grammar';

export default {
  title: (name) => `Publicar «${name}»`,
  checking: 'Comprobando cada documento…',
  preparing: 'Pintando los temas y montando el reproductor…',
  failed: 'No se ha podido preparar el paquete, así que no se ha creado nada.',
  notFetched: (path) => `No se ha podido obtener ${path}. Comprueba que el estudio se sigue sirviendo.`,
  again: 'Reintentar',
  empty: {
    title: 'Este paquete aún no tiene niveles ni tableros',
    help: 'Los ejemplos no forman parte de él, aunque los edites. Copia uno o empieza el tuyo.',
    copy: (name) => `Copiar «${name}» al paquete`,
  },
  blocked: (count) => `${counted(count, 'cosa', 'cosas')} que corregir antes de publicar`,
  onlyAccepted: 'Cada documento debe estar aceptado, y cada nivel debe superar la auditoría «slow».',
  blockers: 'Lo que bloquea el paquete',
  more: (count) => `Y ${counted(count, 'problema', 'problemas')} más.`,
  unnamed: 'Un documento sin nombre',
  open: 'Abrir',
  packSettings: 'Ajustes del paquete',
  managePlugins: 'Gestionar plugins',
  plugin: (name) => `El plugin «${name}»`,
  pluginStates: {
    missing: 'El paquete lo necesita y aquí no está cargado.',
    off: 'El paquete lo necesita y está desactivado.',
    broken: 'No se carga. Corrígelo o quítalo.',
  },
  repeatedId: {
    cause: (id, owner) => `El id ${id} está repetido: «${owner}» también lo tiene.`,
    fix: 'Da a cada documento el suyo.',
  },
  notThere: {
    cause: (path) => `${path} está en la lista, pero ese archivo no existe.`,
    fix: 'Corrige su ruta o quítalo.',
  },
  requiredAudit: (fix, audit) => `${fix} Publicar exige la auditoría ${audit}.`,
  ready: (levels, boards) =>
    `${list([...(levels ? [counted(levels, 'nivel', 'niveles')] : []), ...(boards ? [counted(boards, 'tablero', 'tableros')] : [])])} ${levels + boards > 1 ? 'aceptados' : 'aceptado'}`,
  preview: {
    title: 'El paquete, tal como lo ve quien juega',
    screen: 'Pantalla',
    desktop: 'Escritorio',
    phone: 'Teléfono',
  },
  file: {
    title: 'Un solo archivo',
    help: 'La página de la vista previa. Se juega sin conexión y, al soltarla en un estudio, se abre para editarla.',
    action: 'Descargar el archivo HTML',
  },
  site: {
    title: 'Sitio web',
    help: 'Un catálogo y una página por nivel, en cuatro idiomas. Descomprímelo en cualquier alojamiento estático.',
    address: 'Dónde se alojará',
    addressHelp: 'Opcional. El mapa del sitio y las vistas previas de enlaces la necesitan.',
    invalid: 'Eso no es una dirección web.',
    action: 'Descargar el sitio en zip',
    building: 'Creando el sitio…',
    failed: 'No se ha podido crear el sitio, así que no se ha descargado nada.',
  },
} satisfies Translation<'editor/publish'>;
