import type { Translation } from '../../translation';

export default {
  title: 'Enviar mi partida',
  help: 'Envía este enlace al autor del nivel. Reproduce tu partida en su estudio, movimiento a movimiento. Contiene la partida y el nivel, y nada sobre ti.',
  link: 'Enlace a tu partida',
  copy: 'Copiar enlace',
  copied: 'Copiado',
  copyByHand: 'El enlace está seleccionado. Cópialo desde ahí.',
  share: 'Compartir…',
  close: 'Cerrar',
  flaws: {
    resized:
      'La ventana cambió de tamaño durante esta partida, así que no se puede reproducir. Juega de nuevo sin cambiarlo.',
    'from-step': 'Esta partida no empezó en la salida, así que no se puede reproducir.',
    edited: 'El nivel cambió durante esta partida, así que no se puede reproducir.',
    'too-long': 'Esta partida es demasiado larga para enviarla. Juega de nuevo desde la salida.',
  },
  tooLarge: 'Este nivel y su partida son demasiado grandes para un enlace.',
  lost: 'La partida no se ha grabado. Juega de nuevo desde la salida.',
} satisfies Translation<'player/run'>;
