import { element } from '../../play/element';
import type { TablePart } from '../contract';
import { strings } from '../strings';
import { cameraPanel } from './camera';
import { movesPanel } from './moves';
import { opponentPanel } from './opponent';
import type { Panel, PanelHost } from './panel';
import { seatsPanel } from './seats';
import { settingsPanel } from './settings';
import { statisticsPanel } from './statistics';
import { statusPanel } from './status';
import { traysPanel } from './trays';
import { projectorButton, viewSwitch } from './views';

type Makers = Partial<Record<TablePart, (host: PanelHost) => Panel>>;

const TOOLBAR: Makers = {
  views: viewSwitch,
  camera: cameraPanel,
  settings: settingsPanel,
  projector: projectorButton,
};
const SIDE: Makers = {
  status: statusPanel,
  seats: seatsPanel,
  trays: traysPanel,
  opponent: opponentPanel,
  moves: movesPanel,
  statistics: statisticsPanel,
};

export interface Chrome extends Required<Omit<Panel, 'element'>> {
  /** These two are left out when they would be empty. */
  toolbar: HTMLElement | undefined;
  side: HTMLElement | undefined;
  startTyping(): boolean;
}

export function createChrome(host: PanelHost, parts: readonly TablePart[]): Chrome {
  const panels: Panel[] = [];
  function fill(holder: HTMLElement, makers: Makers): HTMLElement | undefined {
    const made = Object.entries(makers).flatMap(([part, make]) =>
      parts.includes(part as TablePart) ? [make(host)] : [],
    );
    panels.push(...made);
    holder.append(...made.map((panel) => panel.element));
    return made.length > 0 ? holder : undefined;
  }
  const toolbar = fill(element('div', { class: 'pt-toolbar' }), TOOLBAR);
  const side = fill(element('section', { class: 'pt-side', 'aria-label': strings.game }), SIDE);
  return {
    toolbar,
    side,
    update: (game, status) => panels.forEach((panel) => panel.update(game, status)),
    reset: () => panels.forEach((panel) => panel.reset?.()),
    dispose: () => panels.forEach((panel) => panel.dispose?.()),
    startTyping() {
      const field = side?.querySelector<HTMLElement>('.pt-typed');
      field?.focus();
      return Boolean(field);
    },
  };
}
