import { element, setAttribute } from '../../play/element';
import { CUES, SENSES, VIEW_NAMES, type Switch } from '../settings';
import { strings } from '../strings';
import { checkbox, iconButton, labelled, menu, setHidden } from './controls';
import { icon } from './icons';
import type { Panel, PanelHost } from './panel';

export function settingsPanel({ settings, offers3d }: PanelHost): Panel {
  function toggle(name: Switch, label: string): HTMLInputElement {
    const input = checkbox(label, (isOn) => settings.set(name, isOn));
    input.checked = settings.isOn(name);
    return input;
  }
  const views = VIEW_NAMES.filter((name) => offers3d || name !== '3d');
  const heading = (scope: string, text: string): HTMLElement => element('th', { scope }, text);
  const grids = SENSES.map((sense) => {
    const title = strings.senses[sense];
    const rows = views.map((view) => {
      const cells = CUES.map((cue) =>
        element(
          'td',
          {},
          toggle(`${view} ${sense} ${cue}`, `${title}, ${strings.views[view]}, ${strings.cues[cue]}`),
        ),
      );
      return element('tr', {}, heading('row', strings.views[view]), ...cells);
    });
    const head = element(
      'tr',
      {},
      ...[title, ...CUES.map((cue) => strings.cues[cue])].map((text) => heading('col', text)),
    );
    return element('table', { class: 'pt-grid' }, head, ...rows);
  });
  const gutter = labelled(toggle('linedGutter', strings.linedGutter));
  const looks = [
    labelled(toggle('coordinates', strings.coordinates)),
    labelled(toggle('marks', strings.marks)),
    gutter,
  ];
  const master = iconButton('sound', strings.sound, () => settings.set('sound', !settings.isOn('sound')));
  master.classList.add('pt-two-faced');
  master.append(icon('muted'));
  return {
    element: element(
      'div',
      { class: 'pt-cluster pt-settings' },
      master,
      menu('sliders', strings.settings, ...looks, ...grids),
    ),
    update({ scene }) {
      setAttribute(master, 'aria-pressed', settings.isOn('sound'));
      setHidden(gutter, scene.cells !== 'cups');
    },
  };
}
