import type { Translation } from '../../translation';

export default {
  drag: 'Ziehen, um das zweite Fenster zu bewegen',
  moveKeys: 'zweites Fenster bewegen, oder ziehen',
  open: 'Echtes Fenster öffnen',
  close: 'Zurück zu einer Seite',
  title: 'Zweites Fenster',
  opened: 'Zieh das neue Fenster an seiner Titelleiste. Die Tasten wirken in beiden.',
  blocked: 'Der Browser hat das zweite Fenster blockiert. Sein Ausschnitt bleibt auf dieser Seite.',
  closed: 'Das zweite Fenster wurde geschlossen. Sein Ausschnitt ist wieder auf dieser Seite.',
} satisfies Translation<'views/panes'>;
