import { translated } from '../language';

export const strings = translated('views/panes', {
  drag: 'Drag to move the second window',
  moveKeys: 'move the second window, or drag it',
  open: 'Open a real window',
  close: 'Back to one page',
  title: 'Second window',
  opened: 'Drag the new window by its title bar. The keys work in both.',
  blocked: 'The browser blocked the second window, so its pane stays on this page.',
  closed: 'The second window was closed, so its pane is back on this page.',
});
