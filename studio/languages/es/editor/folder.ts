import type { Translation } from '../../translation';
import { counted, list, plural } from '../grammar';

export default {
  unnamed: 'Carpeta',
  saveHelp: (state, file = 'un archivo nuevo') =>
    ({
      saved: `Guardado como ${file}.`,
      saving: `Guardando en ${file}.`,
      failed: 'Algunos cambios no están en el disco. Descárgalos para conservar una copia.',
    })[state],
  link: {
    down: {
      message: 'El servidor se ha detenido, así que no se guarda nada.',
      detail: 'Vuelve a ejecutar «playproof studio». Tus cambios se conservan y se guardarán cuando vuelva.',
    },
    locked: {
      message: 'Esta pestaña no tiene la clave de la carpeta, así que no se guarda nada.',
      detail: 'Abre la dirección que mostró «playproof studio». Tus cambios se conservan.',
    },
  },
  notSaved: 'No se ha guardado.',
  keepsTrying: 'Tus cambios se conservan, y se volverá a intentar guardarlos.',
  notDeleted: (path) => `No se ha eliminado ${path}.`,
  deletedOnDisk: (path) => `${path} se ha eliminado del disco.`,
  recovered: (paths) => `Se han recuperado los cambios que quedaron sin guardar: ${list(paths)}.`,
  bundled: (file) => `${file} no se puede cambiar aquí. Edita sus archivos en tu editor.`,
  troubles: {
    skipped: (paths) =>
      plural(paths.length, 'Se ha omitido un archivo.', `Se han omitido ${paths.length} archivos.`),
    pack: (paths) => `${list(paths)} no es válido, así que se siguen usando sus últimos ajustes válidos.`,
    broken: (paths) => `No se puede compilar ${list(paths)}.`,
    stale: (paths) =>
      `No se puede compilar ${list(paths)}, así que se sigue usando su última versión válida.`,
    untrusted: (paths) => `Sin ejecutar, porque no has dado tu permiso: ${list(paths)}.`,
    remote: (paths) => `Sin ejecutar, porque no hay copia en la carpeta: ${list(paths)}.`,
  },
  conflict: {
    changed: (path) => `${path} ha cambiado en el disco mientras tenías cambios sin guardar.`,
    deleted: (path) => `${path} se ha eliminado del disco mientras tenías cambios sin guardar.`,
    detail: 'No se pierde ninguna versión, y no se guardará hasta que elijas.',
    compare: 'Comparar…',
    title: (path) => `Dos versiones de ${path}`,
    ours: 'La tuya',
    theirs: 'En el disco',
    gone: 'El archivo se ha eliminado.',
    same: (count) => counted(count, 'línea sin cambios', 'líneas sin cambios'),
    keep: { ours: 'Conservar la mía', theirs: 'Usar la del disco', both: 'Conservar ambas' },
    bothHelp: 'Si conservas ambas, la tuya pasa a ser un documento nuevo.',
  },
} satisfies Translation<'editor/folder'>;
