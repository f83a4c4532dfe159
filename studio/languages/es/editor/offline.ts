import type { Translation } from '../../translation';

export default {
  newVersion: 'Hay una nueva versión de Playproof.',
  newVersionHelp: 'Se iniciará al cerrar todas sus pestañas, o si recargas desde aquí.',
  reload: 'Recargar',
} satisfies Translation<'editor/offline'>;
