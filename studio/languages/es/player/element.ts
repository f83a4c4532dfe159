import type { Translation } from '../../translation';

export default {
  play: 'Jugar',
  resume: 'Continuar',
  unopened: 'Este juego no se abre',
  notAnAddress: 'Su «src» no es un enlace de juego ni la dirección de un archivo.',
  unreachable: (file) => `No se pudo descargar «${file}».`,
  refused: (file, status) => `El servidor respondió ${status} para «${file}».`,
  notJson: (file) => `«${file}» es una página web, no un archivo JSON.`,
  notData: 'Su «document» no son simples datos JSON.',
  at: (file, line, cause) => `${file}, línea ${line}: ${cause}`,
  checkAddress: 'Comprueba la dirección. Un archivo de otro sitio debe servirse con CORS.',
  giveData: 'Dale un nivel o un tablero, tal como lo devuelve JSON.parse.',
} satisfies Translation<'player/element'>;
