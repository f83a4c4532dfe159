import type { Translation } from '../../translation';
import { list } from '../grammar';

const subject = (kind: string): string => (kind === 'board' ? 'Este tablero' : 'Este nivel');

export default {
  needs: (kind, count) => `${subject(kind)} necesita ${count > 1 ? `${count} plugins` : 'un plugin'}`,
  what: 'Un plugin es código de otra persona que amplía el juego. No se descarga nada hasta que aceptes.',
  from: 'de ',
  agree: 'Descargar y jugar',
  decline: 'Ahora no',
  remembered: 'Este navegador recuerda tu permiso, solo para este archivo.',
  fetching: (name, host) => `Descargando «${name}» de ${host}…`,
  starting: 'Iniciando…',
  again: 'Reintentar',
  reconsider: 'Volver a preguntar',
  undressed: 'Jugar sin su tema',
  restart: 'Empezar de nuevo',
  declined: (kind, names) => ({
    title: 'No se ha descargado nada',
    cause: `${subject(kind)} usa ${list(names.map((name) => `«${name}»`))}.`,
    fix: 'Puedes cambiar de idea o cerrar esta página.',
  }),
  noAddress: (kind, name) => ({
    title: `${subject(kind)} necesita un plugin`,
    cause: `Usa el plugin «${name}», y el enlace no dice dónde está publicado.`,
    fix: 'Pide a su autor el archivo jugable, que lleva el plugin dentro.',
  }),
  stopped: (cause, pointer) => ({
    title: 'Se ha detenido el plugin',
    cause,
    fix: `Nada más se ha visto afectado. Avisa al autor${pointer && `, que lo usa en ${pointer}`}.`,
  }),
} satisfies Translation<'player/plugins'>;
