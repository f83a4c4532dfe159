import { element, setAttribute } from '../../play/element';
import { projectorAddress } from '../projector/broadcast';
import { VIEW_NAMES } from '../settings';
import { strings } from '../strings';
import { button, iconButton } from './controls';
import type { Panel, PanelHost } from './panel';

export function viewSwitch({ table, offers3d }: PanelHost): Panel {
  const names = VIEW_NAMES.filter((name) => offers3d || name !== '3d');
  const buttons = names.map((name) => button({}, () => void table.setView(name), strings.views[name]));
  return {
    element: element('div', { class: 'pt-switch', role: 'group', 'aria-label': strings.view }, ...buttons),
    update: (_game, { view, wantedView }) =>
      names.forEach((name, index) => {
        setAttribute(buttons[index], 'aria-pressed', name === view);
        buttons[index].classList.toggle('pt-pending', name === wantedView && name !== view);
      }),
  };
}

export const projectorButton = ({ table }: PanelHost): Panel => ({
  element: iconButton('projector', strings.openProjector, () => {
    const opened = open(projectorAddress(table.status.view), '_blank', 'popup,width=1100,height=760');
    if (!opened) table.tell(strings.projectorBlocked);
  }),
  update() {},
});
