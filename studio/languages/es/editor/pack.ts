import type { Translation } from '../../translation';
import { counted, list, number, plural } from '../grammar';

const documents = (count: number): string => counted(count, 'documento', 'documentos');
const some = (paths: string[], count: number): string =>
  list(count > paths.length ? [...paths, `${count - paths.length} más`] : paths);

export default {
  cancel: 'Cancelar',
  undo: 'Deshacer',
  rename: {
    title: (name) => `Renombrar ${name}`,
    name: 'Nombre',
    id: 'Id',
    confirm: 'Renombrar',
    noName: 'Ponle un nombre.',
    badId: 'Usa minúsculas, cifras y guiones, y empieza por una letra.',
    longId: (most) => `Usa ${most} caracteres como máximo.`,
    takenId: (holder) => `«${holder}» ya tiene este id.`,
    willFollow: (count) =>
      `${documents(count)} ${plural(count, 'cita este id y se actualizará', 'citan este id y se actualizarán')}.`,
    followed: (count, id) => `${documents(count)} ${plural(count, 'cita', 'citan')} ahora «${id}».`,
    failed: 'No se ha podido renombrar.',
    broken: 'Su JSON no se puede leer. Corrígelo primero.',
  },
  gallery: { title: 'Nuevo desde plantilla', kind: 'Tipo de documento' },
  templates: {
    blank: { name: 'En blanco', help: 'Una salida, una meta y sitio para lo demás.' },
    steps: { name: 'Tres plataformas', help: 'Una subida corta, lista para retocar.' },
    resize: { name: 'Ventana elástica', help: 'La otra orilla sigue al borde de la ventana.' },
    schemes: { name: 'Claro y oscuro', help: 'Cada modo tiene la mitad del camino.' },
    turn: { name: 'Cuarto de vuelta', help: 'Gira la sala, y la pared es el suelo.' },
    moving: { name: 'Plataformas móviles', help: 'Una balsa y un ascensor, sobre lava.' },
    scrolling: { name: 'Carrera larga', help: 'Tres pantallas, con puntos de control.' },
    plain: { name: 'Liso', help: 'Un degradado suave como base.' },
    stone: { name: 'Piedra veteada', help: 'Nubes y vetas, a partir de una paleta.' },
    embers: { name: 'Brasas', help: 'Grietas que brillan más de noche.' },
    timber: { name: 'Madera', help: 'Vetas y poros, en diagonal.' },
    polished: { name: 'Pulido', help: 'Dos colores brillantes, sin capas.' },
    clouded: { name: 'Nublado', help: 'Una capa, común a ambos bandos.' },
    speckled: { name: 'Moteado', help: 'Cada bando tiene sus propias motas.' },
  },
  settings: {
    title: 'Ajustes del paquete',
    broken: 'pack.json no se puede leer. Corrígelo en tu editor de texto para recuperar los ajustes.',
    auditsHelp: 'El nivel que no supere alguna se rechaza, aquí y en playproof check.',
    unknownAudit: 'No hay cargada ninguna auditoría con este nombre.',
    plugins: (count) =>
      count === 0
        ? 'Este paquete no tiene ninguno.'
        : `Este paquete tiene ${counted(count, 'plugin', 'plugins')}.`,
    managePlugins: 'Gestionar plugins…',
    physics: (count) =>
      count === 0
        ? 'Sus niveles usan la física predeterminada.'
        : `${counted(count, 'ajuste difiere', 'ajustes difieren')} de la física predeterminada.`,
    tunePhysics: 'Ajustar la física…',
  },
  zip: {
    notMade: 'No se ha podido crear el zip.',
    notAZip: 'No es un archivo zip, o le falta el final.',
    damaged: (path) => `«${path}» está dañado.`,
    locked: (path) => `«${path}» necesita contraseña.`,
    unknownMethod: (path) =>
      `«${path}» usa una compresión que el estudio no lee. Vuelve a comprimirlo con Deflate.`,
    climbsOut: (path) => `«${path}» sale de la carpeta del paquete.`,
    twice: (path) => `«${path}» aparece dos veces.`,
    fileTooLarge: (path, megabytes) => `«${path}» supera el límite de ${number(megabytes)} MB por archivo.`,
    tooLarge: (megabytes) => `Supera el límite de ${number(megabytes)} MB por paquete.`,
    tooMany: (most) => `Supera el límite de ${number(most)} archivos.`,
    nothing: 'No contiene niveles, tableros, temas, aspectos ni plugins.',
  },
  playable: {
    foreign:
      'Es una página web, pero no un archivo jugable de Playproof. Solo esos contienen documentos que editar.',
    damaged:
      'Los documentos que contiene están dañados o incompletos. Descárgalo de nuevo o pide otra copia a su autor.',
    tooNew: (version, newest) =>
      `Es un archivo jugable de la versión ${version}, y este estudio lee hasta la versión ${newest}. Ábrelo en un Playproof más reciente.`,
  },
  arrival: {
    title: (name) => `Abrir «${name}»`,
    holds: (count) => `Contiene ${documents(count)}.`,
    plugins: (count) => `También contiene ${counted(count, 'plugin', 'plugins')}:`,
    runPlugins: 'Ejecutar sus plugins',
    runPluginsHelp:
      'Los plugins son código y se ejecutan en un entorno aislado. Si no, llegan desactivados y puedes leerlos antes en Plugins.',
    leftOut: (paths, count) => `Se omite lo que no es texto o no es de Playproof: ${some(paths, count)}.`,
    guessed: (paths, count) => `Revisa las tildes de lo leído como Latin-1: ${some(paths, count)}.`,
    add: 'Añadir a este paquete',
    openAsNew: 'Abrir como paquete nuevo',
    added: (count) => `${counted(count, 'documento añadido', 'documentos añadidos')}.`,
    held: (count) => `${documents(count)} ya ${plural(count, 'estaba', 'estaban')} aquí.`,
  },
} satisfies Translation<'editor/pack'>;
