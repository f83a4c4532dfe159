import type { Translation } from '../../translation';

export default {
  command: 'Idioma (Language)…',
  switchTo: (name) => `Idioma: ${name}`,
  title: 'Idioma',
  reloads:
    'El estudio se recarga para cambiar de idioma. Tu trabajo se conserva, pero el historial de deshacer se borra.',
  saving: 'Guardando antes tus cambios…',
  unsaved:
    'Algunos cambios no se han podido guardar y se perderían al recargar. Guárdalos o descárgalos primero.',
  cancel: 'Cancelar',
  confirm: 'Cambiar y recargar',
} satisfies Translation<'editor/language'>;
