import type { Translation } from '../../translation';
import { list, number } from '../grammar';

export default {
  ways: 'Formas de compartir',
  tabs: { link: 'Enlace', qr: 'Código QR', embed: 'Insertar', gif: 'GIF', export: 'Exportar' },
  wholePack: 'Comparte todo el paquete, como archivo o sitio web.',
  publish: 'Publicar…',
  cancel: 'Cancelar',
  bytes: (count) => (count < 1e6 ? `${number(Math.ceil(count / 1e3))} kB` : `${number(count / 1e6, 1)} MB`),
  qr: {
    picture: 'Código QR del enlace para jugar',
    help: 'Escanéalo para jugar en un teléfono.',
    dense: 'Un enlace largo da un código denso. Descárgalo y muéstralo en grande.',
    download: (format) => `Descargar el código QR en ${format}`,
    tooLong: (length, most) =>
      `Este enlace tiene ${number(length)} caracteres y en un código QR caben ${number(most)}. Envía el propio enlace o el archivo jugable.`,
    noLink: 'Esto no cabe en un enlace, así que no tiene código QR. Envía el archivo jugable.',
    onlyHere:
      'Un teléfono no puede abrir esta dirección, que es de este equipo. Indica abajo la de un sitio.',
  },
  embed: {
    label: 'HTML para insertar',
    help: 'Pégalo en cualquier página que admita scripts.',
    copy: 'Copiar el HTML',
    copyFailed: 'El navegador no ha permitido copiar. El HTML está seleccionado: cópialo con el teclado.',
    tooBig: (file) =>
      `Esto no cabe en un enlace. Descarga el documento y ponlo junto a tu página como ${file}.`,
    onlyHere: 'Esto solo funciona en este equipo. Indica abajo la dirección de un sitio.',
  },
  gif: {
    help: 'Una animación del recorrido que gana este nivel.',
    make: 'Crear el GIF',
    making: 'Grabando el recorrido ganador…',
    picture: 'El recorrido ganador',
    download: 'Descargar el GIF',
    size: 'Tamaño',
    sizes: { small: 'Pequeño', large: 'Grande' },
    seconds: (seconds) => `${number(seconds, 1)} s`,
    speed: (times) => `velocidad ×${number(times)}`,
    noRun: 'No hay recorrido ganador que grabar hasta que el solucionador acepte este nivel.',
    failed: (cause) => `No se ha podido crear el GIF. ${cause}`,
  },
  play: { label: 'Enlace para jugar', help: 'Se abre en cualquier navegador, sin cuenta.' },
  edit: { label: 'Enlace para editar', help: 'Abre una copia en el estudio.' },
  copy: 'Copiar',
  copyLink: (label) => `Copiar ${label.toLowerCase()}`,
  copied: 'Copiado',
  copyFailed: 'El navegador no ha permitido copiar. El enlace está seleccionado: cópialo con el teclado.',
  tryLink: 'Abrir el reproductor en otra pestaña',
  onlyHere:
    'Estos enlaces solo funcionan en este equipo. Envía el archivo jugable o indica abajo la dirección de un sitio.',
  long: (length) =>
    `Con ${number(length)} caracteres, algunos chats cortarán el enlace. El archivo es más fiable.`,
  tooBig: 'Este nivel no cabe en un enlace. Envía el archivo jugable.',
  themeTooBig:
    'Por una imagen de su tema, este nivel no cabe en un enlace. Envía el archivo jugable, que incluye ambos.',
  yours: (kind, name) => `tu ${kind === 'skin' ? 'aspecto' : 'tema'} «${name}»`,
  carries: (names) => `Incluye ${list(names)}.`,
  recipe: {
    link: { label: 'Enlace', help: 'Abre una copia en el estudio, sin cuenta.' },
    file: {
      label: 'Archivo',
      help: 'Suéltalo en cualquier estudio Playproof para abrirlo.',
      action: 'Descargar el archivo',
    },
    files: {
      label: 'Archivos',
      help: 'Con los que necesita. Suéltalos en cualquier estudio.',
      action: 'Descargar los archivos',
    },
    onlyHere: 'Este enlace solo funciona en este equipo. Envía el archivo o indica abajo un sitio.',
    imageTooBig:
      'Por una imagen incrustada, no cabe en un enlace. Envía el archivo, que la incluye, o usa una de menos de 45 kB.',
    tooBig: 'No cabe en un enlace. Envía el archivo.',
    notAccepted: 'No está aceptado: quien lo reciba verá los mismos errores.',
  },
  board: {
    puzzle: { label: 'Enlace para jugar', help: 'El ordenador defiende y dice si se ha resuelto.' },
    tooBig: 'Este tablero no cabe en un enlace. Envía el archivo jugable.',
    pending: 'La búsqueda aún no ha terminado con este tablero.',
    notAccepted: 'Este tablero no está aceptado: quien lo reciba quizá no pueda jugarlo o resolverlo.',
  },
  plugins: {
    published: (name, host) => `Los enlaces ofrecen descargar el plugin «${name}» de ${host}.`,
    onlyHere: 'Esa dirección solo funciona en este equipo.',
    needs: (name, onlyDresses) => `${onlyDresses ? 'Su tema necesita' : 'Necesita'} el plugin «${name}»,`,
    lacks: {
      unpublished: 'que no tiene dirección, así que un enlace no puede incluirlo.',
      changed: 'que ha cambiado desde que se publicó, así que un enlace no puede incluirlo.',
      missing: 'que no está cargado aquí. Ni un enlace ni un archivo pueden incluirlo.',
    },
    instead: {
      playable: 'Envía el archivo jugable, que lleva el plugin dentro.',
      painted: 'Envía el archivo jugable, que lleva el tema ya pintado.',
      files: 'Envía los archivos, que lo incluyen.',
    },
    actions: {
      unpublished: 'Darle una dirección',
      changed: 'Actualizar su dirección',
      missing: 'Gestionar plugins',
    },
    inside: (count) =>
      `Una página HTML que funciona sin conexión, con ${count > 1 ? 'los plugins' : 'el plugin'} dentro.`,
    noFile: (name) => `Añade el plugin «${name}» para crearlo.`,
  },
  offer: {
    title: (count) => `Este enlace necesita ${count > 1 ? `${count} plugins` : 'un plugin'}`,
    what: 'Un plugin es código de otra persona. No se descarga nada hasta que aceptes, y sin él el documento conserva todos sus datos.',
    from: 'de',
    agree: 'Descargar y añadir',
    again: 'Reintentar',
    decline: 'Ahora no',
    without: 'Seguir sin él',
    another: (name) => `El enlace se creó con otra versión de «${name}».`,
    yoursIsKept: 'Se conserva la tuya. Para descargar la otra, quítala y vuelve a abrir el enlace.',
    added: (name) => `Se ha añadido el plugin «${name}».`,
  },
  stale: 'El texto tiene errores, así que se comparte la última versión legible.',
  pending: 'El solucionador aún no ha terminado con este nivel.',
  rejected: 'Este nivel está rechazado: quien lo reciba quizá no pueda terminarlo.',
  undecided: 'Este nivel no está demostrado: quien lo reciba quizá no pueda terminarlo.',
  file: {
    label: 'Archivo jugable',
    help: 'Una página HTML que funciona sin conexión.',
    action: 'Descargar archivo jugable',
  },
  download: 'Descargar',
  fileFailed:
    'No se ha podido descargar el reproductor, así que no hay archivo. Comprueba que el servidor del estudio siga activo.',
  site: {
    label: 'Dirección del sitio',
    help: 'Donde hay publicado un sitio Playproof. Los enlaces apuntan allí.',
    invalid: 'No es una dirección web. Prueba con una como https://usuario.github.io/playproof/',
  },
} satisfies Translation<'editor/share'>;
