import type { Translation } from '../../translation';
import { counted } from '../grammar';

export default {
  firstPack: 'Mi paquete',
  commands: {
    packs: 'Cambiar de paquete…',
    newPack: 'Nuevo paquete…',
    history: 'Historial de versiones…',
    recover: 'Recuperar un documento eliminado…',
  },
  switcher: (name) => `Paquete: ${name}`,
  switcherHelp: 'Abrir, crear, renombrar o eliminar un paquete',
  packForked:
    'Otra pestaña ha cambiado el mismo ajuste del paquete. Se queda el tuyo, y el otro está en el historial de versiones.',
  pluginForked: (file) =>
    `«${file}» también ha cambiado en otra pestaña. Se conservan ambos: el otro es ahora una copia desactivada.`,
  troubles: {
    full: {
      message: 'Tus últimos cambios no se han guardado: el almacenamiento del navegador está lleno.',
      detail:
        'Descárgalos, o elimina un paquete para liberar espacio. La última copia guardada está a salvo.',
    },
    blocked: {
      message: 'Tu trabajo no está guardado: este navegador no deja que el estudio lo almacene.',
      detail: 'Descárgalo antes de salir, o permite que este sitio guarde datos.',
    },
    deleted: {
      message:
        'Tu trabajo no está guardado: este paquete se ha eliminado en otra pestaña, o lo ha borrado el navegador.',
      detail: 'Esta pestaña aún lo tiene todo.',
    },
  },
  download: 'Descargar',
  keepPack: 'Conservar el paquete',
  managePacks: 'Paquetes…',
  packs: {
    title: 'Paquetes',
    list: 'Paquetes de este navegador',
    isOpen: 'Abierto',
    rename: (name) => `Renombrar «${name}»`,
    delete: (name) => `Eliminar «${name}»`,
    documents: (count) => counted(count, 'documento', 'documentos'),
    folder: 'Carpeta en el disco',
    servedFolder: 'La carpeta del servidor',
    name: 'Nombre del paquete',
    newName: 'Nombre del nuevo paquete',
    create: 'Nuevo paquete',
    untitled: 'Paquete sin título',
    save: 'Renombrar',
    cancel: 'Cancelar',
    confirm: (name) =>
      `¿Eliminar «${name}», con sus documentos, plugins e historial de versiones? No se puede deshacer.`,
    confirmed: 'Eliminar paquete',
    lasting: 'Los paquetes se guardan en este navegador hasta que borres los datos de este sitio.',
    fleeting: 'El navegador puede borrar paquetes si queda poco espacio. Descarga los que quieras conservar.',
    failed: 'Este navegador no ha podido guardar el paquete: su almacenamiento está lleno o bloqueado.',
    unreadable: 'Este navegador no deja que el estudio lea sus paquetes.',
    invalid: (line, message) => `Su pack.json no es válido. Línea ${line}: ${message}`,
    wouldLose: 'El paquete abierto tiene cambios sin guardar. Descárgalos primero.',
  },
  history: {
    title: 'Historial de versiones',
    subject: 'Mostrar',
    subjects: { document: 'Este documento', deleted: 'Eliminados', pack: 'Paquete' },
    versions: (name) => `Versiones de ${name}`,
    deletedDocuments: 'Documentos eliminados',
    deletedAt: (time) => `Eliminado: ${time}`,
    then: 'Esta versión',
    now: 'Ahora',
    first: 'La más antigua',
    isSame: 'Esta versión es igual a la actual.',
    layoutOnly: 'Formato o comentarios',
    broken: 'JSON a medio escribir',
    changed: (parts) => `Cambios: ${parts.join(', ')}`,
    added: (part, count) => `${part} (${count} más)`,
    removed: (part, count) => `${part} (${count} menos)`,
    restore: 'Restaurar',
    recover: 'Recuperar',
    forget: 'Eliminar para siempre',
    forgetSure: 'Sí, eliminar para siempre',
    undo: 'Deshacer',
    restoreHelp: 'Restaurar es un cambio como cualquier otro: puedes deshacerlo.',
    recoverHelp: 'Se recupera con sus versiones.',
    restored: (time) => `Versión restaurada: ${time}.`,
    recovered: (name) => `Se ha recuperado «${name}».`,
    empty: {
      document: {
        title: 'Aún no hay versiones anteriores',
        help: 'Las versiones se guardan aquí a medida que editas este documento.',
      },
      deleted: {
        title: 'No se ha eliminado nada',
        help: 'Aquí podrás recuperar los documentos que elimines.',
      },
      pack: {
        title: 'Aún no hay ajustes anteriores',
        help: 'Las versiones se guardan aquí a medida que cambias los ajustes del paquete.',
      },
    },
    unreadable: {
      title: 'No se puede leer el historial',
      help: 'Este navegador no deja que el estudio lo almacene.',
    },
  },
} satisfies Translation<'editor/storage'>;
