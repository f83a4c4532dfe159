import { pickBlock } from '../../canvas/hit-test';
import type { MountView, Picture } from '../../level-view';
import { element, setAttribute } from '../../play/element';
import { createCopyButton } from '../copy-button';
import { Screen } from '../screen';
import { levelDiagramOf, levelText } from './diagram';
import { LegendPanel } from './legend-panel';
import '../terminal.css';
import './level.css';

/** The least that a block measures to a pointer, in the world's px: its characters may lie half a row off. */
const POINTER_TARGET = 30;

export const mountTextView: MountView = (container) => {
  // Read aloud, thousands of signs that change on every frame would be noise.
  const grid = new Screen({ class: 'pp-text-grid', 'aria-hidden': 'true' });
  const legend = new LegendPanel();
  const copy = createCopyButton(() => (shown ? levelText(shown) : ''), grid.element);
  const root = element(
    'div',
    { class: 'pp-text pp-text-level' },
    element('div', { class: 'pp-text-upright' }, grid.element),
    element('div', { class: 'pp-text-upright pp-text-tools' }, legend.element, legend.toggle, copy),
  );
  container.append(root);
  let shown: Picture | undefined;

  return {
    draw(picture) {
      shown = picture;
      const diagram = levelDiagramOf(picture);
      const { columns, rows, quarter } = diagram.lattice;
      setAttribute(root, 'style', `--columns:${columns};--rows:${rows};--quarter:${quarter}`);
      setAttribute(root, 'data-sideways', quarter % 2 === 1);
      setAttribute(root, 'data-scheme', picture.snapshot.scheme);
      grid.show(diagram.lines);
      legend.show(diagram.legend, diagram.clearShare);
    },
    blockAt(x, y) {
      if (!shown) return undefined;
      const { w, h } = shown.snapshot.window;
      return pickBlock(shown, { x: x * w, y: y * h }, POINTER_TARGET);
    },
    busy: false,
    dispose() {
      shown = undefined;
      legend.dispose();
      root.remove();
    },
  };
};
