import type { Translation } from '../../translation';

export default {
  drag: 'Arrastra para mover la segunda ventana',
  moveKeys: 'mover la segunda ventana, o arrastrarla',
  open: 'Abrir una ventana de verdad',
  close: 'Volver a una sola página',
  title: 'Segunda ventana',
  opened: 'Arrastra la ventana nueva por su barra de título. Las teclas funcionan en las dos.',
  blocked: 'El navegador bloqueó la segunda ventana, así que su panel sigue en esta página.',
  closed: 'Se cerró la segunda ventana, así que su panel ha vuelto a esta página.',
} satisfies Translation<'views/panes'>;
