import { element } from '../../play/element';
import { strings } from '../strings';
import type { Panel, PanelHost } from './panel';
import { Tally } from './tally';

const SVG = 'http://www.w3.org/2000/svg';

interface Legend {
  name: string;
  color: string;
}

function chart(history: number[][], seats: readonly Legend[]): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  const most = history.reduce((high, scores) => Math.max(high, ...scores), 1);
  const attributes = { class: 'pt-chart', viewBox: '0 0 1 1', preserveAspectRatio: 'none', role: 'img' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  svg.ariaLabel = strings.scoreChart;
  seats.forEach(({ color }, seat) => {
    const line = svg.appendChild(document.createElementNS(SVG, 'polyline'));
    const points = history.map((scores, at) => `${at / (history.length - 1)},${1 - scores[seat] / most}`);
    line.setAttribute('points', points.join(' '));
    line.style.stroke = color;
  });
  return svg;
}

/** Every figure comes from the public events. The game only lends the seats' names and colours. */
export function statisticsPanel({ table }: PanelHost): Panel {
  const body = element('div', { class: 'pt-stack' });
  const panel = element(
    'details',
    { class: 'pt-statistics' },
    element('summary', { class: 'pt-label' }, strings.statistics),
    body,
  );
  let tally = new Tally();
  let seats: Legend[] = [];

  function draw(): void {
    if (!panel.open) return;
    const { history, result } = tally;
    const rows = ([undefined, 'push', 'eject', 'score'] as const).flatMap((cue) => {
      const counts = seats.map((_seat, index) => tally.count(index, cue));
      const cells = counts.map((count) => element('td', {}, String(count)));
      return counts.some(Boolean)
        ? element('tr', {}, element('th', { scope: 'row' }, strings.tallies[cue ?? 'moves']), ...cells)
        : [];
    });
    const head = element(
      'tr',
      {},
      element('td'),
      ...seats.map(({ name }) => element('th', { scope: 'col' }, name)),
    );
    body.replaceChildren(
      rows.length > 0
        ? element('table', { class: 'pt-grid' }, head, ...rows)
        : element('p', { class: 'pt-quiet' }, strings.noStatistics),
      ...(history.length > 1 && history.some((scores) => scores.some(Boolean))
        ? [chart(history, seats)]
        : []),
      ...(result ? [element('p', {}, result)] : []),
    );
  }

  panel.addEventListener('toggle', draw);
  for (const type of ['movePlayed', 'positionChanged', 'gameOver'] as const)
    table.on(type, (event) => {
      tally.hear(event);
      draw();
    });
  return {
    element: panel,
    update({ scene, update }) {
      seats = update.snapshot.seats.map(({ name, art }) => ({ name, color: scene.art[art]?.color }));
    },
    reset: () => void (tally = new Tally()),
  };
}
